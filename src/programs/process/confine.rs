//! Confines a process on Linux: Landlock limits its files, and seccomp its system calls.
//!
//! Both are put on a thread of their own, which then starts the process and passes them on to it.
//! The calls are listed by what is allowed, so one that nobody thought of fails. That leaves out
//! sockets of every kind, tracing, keys, shared memory, a file's owner, mode and dates, and all that
//! only root may do.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Rights;
use crate::language::{Text, tr};

/// What an older kernel lacks of this is left out.
const NEWEST_USED: ABI = ABI::V6;
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const INSTALLED: [&str; 6] = ["bin", "lib", "lib32", "lib64", "libexec", "include"];
const SYSTEM_FILES: [&str; 6] =
    ["/usr/share", "/nix/store", "/etc/ld.so.cache", "/etc/localtime", "/dev/zero", "/dev/urandom"];

/// Confines this thread, and whatever it starts, for good. No process can leave `group`.
pub fn confine_thread(rights: &Rights, group: u32) -> Result<(), Text> {
    let refused = |error: Box<dyn Error>| Text::verbatim(error);
    if limit_files(rights).map_err(refused)? == RulesetStatus::NotEnforced {
        return Err(tr!("its kernel offers no Landlock"));
    }
    limit_calls(group).map_err(refused)
}

fn limit_files(rights: &Rights) -> Result<RulesetStatus, Box<dyn Error>> {
    let [read, all] = [AccessFs::from_read(NEWEST_USED), AccessFs::from_all(NEWEST_USED)];
    let tools = [Some(rights.tool.clone()), rights.tool.canonicalize().ok()];
    let tool_prefixes = tools
        .iter()
        .flatten()
        .filter_map(|tool| tool.parent().filter(|folder| folder.ends_with("bin"))?.parent());
    let prefixes = SYSTEM_PREFIXES.map(Path::new).into_iter().chain(tool_prefixes);
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(NEWEST_USED))?
        .create()?
        .add_rules(path_beneath_rules(prefixes.flat_map(installed_under), read))?
        .add_rules(path_beneath_rules(SYSTEM_FILES, read))?
        .add_rules(path_beneath_rules(rights.readable.iter().chain([&rights.tool]), read))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .add_rules(path_beneath_rules(&rights.writable, all))?;
    Ok(ruleset.restrict_self()?.ruleset)
}

/// The prefix itself may be a home, or hold `src` with the grader's files. A folder such as
/// `x86_64-conda-linux-gnu` holds a compiler's own libraries.
fn installed_under(prefix: &Path) -> impl Iterator<Item = PathBuf> {
    let is_installed = |name: &str| INSTALLED.contains(&name) || name.ends_with("-linux-gnu");
    let entries = prefix.read_dir().into_iter().flatten().flatten();
    entries.filter(move |it| is_installed(&it.file_name().to_string_lossy())).map(|it| it.path())
}

macro_rules! calls {
    ($($name:ident)+) => { &[$(libc::$name),+] };
}

const ALLOWED: &[libc::c_long] = calls!(
    SYS_read SYS_write SYS_readv SYS_writev SYS_pread64 SYS_pwrite64 SYS_lseek SYS_openat SYS_close
    SYS_close_range SYS_dup SYS_dup3 SYS_pipe2 SYS_fcntl SYS_ppoll SYS_pselect6 SYS_ftruncate
    SYS_fsync SYS_fstat SYS_newfstatat SYS_statx SYS_getdents64 SYS_readlinkat SYS_faccessat
    SYS_faccessat2 SYS_getcwd SYS_chdir SYS_fchdir SYS_mkdirat SYS_unlinkat SYS_renameat2 SYS_umask
    SYS_brk SYS_mmap SYS_munmap SYS_mremap SYS_mprotect SYS_madvise
    SYS_execve SYS_exit SYS_exit_group SYS_wait4 SYS_waitid SYS_kill SYS_tkill SYS_tgkill
    SYS_rt_sigaction SYS_rt_sigprocmask SYS_rt_sigreturn SYS_rt_sigsuspend SYS_rt_sigtimedwait
    SYS_sigaltstack SYS_restart_syscall SYS_futex SYS_set_tid_address SYS_set_robust_list SYS_rseq
    SYS_sched_yield SYS_sched_getaffinity SYS_nanosleep SYS_clock_nanosleep SYS_clock_gettime
    SYS_clock_getres SYS_gettimeofday SYS_times SYS_setitimer SYS_getrusage SYS_getrandom SYS_uname
    SYS_sysinfo SYS_getpid SYS_getppid SYS_gettid SYS_getpgid SYS_getuid SYS_geteuid SYS_getgid
    SYS_getegid SYS_getgroups
);
/// Newer processors have only the general forms of these.
#[cfg(target_arch = "x86_64")]
const ALLOWED_HERE: &[libc::c_long] = calls!(
    SYS_open SYS_creat SYS_stat SYS_lstat SYS_access SYS_readlink SYS_mkdir SYS_rmdir SYS_unlink
    SYS_rename SYS_renameat SYS_dup2 SYS_pipe SYS_poll SYS_select SYS_fork SYS_vfork SYS_arch_prctl
    SYS_alarm SYS_pause SYS_time SYS_getpgrp SYS_getrlimit SYS_setrlimit
);
#[cfg(not(target_arch = "x86_64"))]
const ALLOWED_HERE: &[libc::c_long] = &[];

#[allow(clippy::useless_conversion, clippy::unnecessary_cast, reason = "C's types vary")]
fn limit_calls(group: u32) -> Result<(), Box<dyn Error>> {
    let only_if = |argument, test, value| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
        SeccompRule::new(vec![condition])
    };
    let escapes =
        (libc::CLONE_NEWUSER | libc::CLONE_NEWNS | libc::CLONE_NEWPID | libc::CLONE_PARENT) as u64;
    let mut rules: BTreeMap<_, _> =
        ALLOWED.iter().chain(ALLOWED_HERE).map(|&call| (i64::from(call), Vec::new())).collect();
    for (call, rule) in [
        (libc::SYS_setpgid, only_if(1, SeccompCmpOp::Eq, group.into())?),
        (libc::SYS_clone, only_if(0, SeccompCmpOp::MaskedEq(escapes), 0)?),
        // Process 0 is the caller itself.
        (libc::SYS_prlimit64, only_if(0, SeccompCmpOp::Eq, 0)?),
        (libc::SYS_ioctl, only_if(1, SeccompCmpOp::Eq, libc::TCGETS as u64)?),
    ] {
        rules.insert(i64::from(call), vec![rule]);
    }
    // A library that is told that a call does not exist falls back on an older one.
    let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, refusal, SeccompAction::Allow, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

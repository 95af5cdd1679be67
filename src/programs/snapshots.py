"""Runs inside gdb. Feeds a program its scripts bit by bit, and prints what its memory holds.

It knows no names and nothing of the game. A node is a struct that points to its own type, and a
snapshot is every node that some variable leads to. Each line of output is one record of
`core/cobra/inspect/snapshot.rs`.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import select
import signal
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypedDict

import gdb

MOST_NODES = 5000
MOST_VALUES = 12
LOADING_SECONDS = 6
# How far a variable is followed to a node, and how much of an array is looked at.
DEEPEST = 5
LONGEST_ARRAY = 4
WHOLE_NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR)
ARGUMENT_REGISTERS = {"i386:x86-64": "$rdi", "aarch64": "$x0"}
# After the last instruction, the list is looked at before each of these.
FAREWELLS = ("printf", "puts", "putchar", "fputs", "fprintf", "fwrite", "exit")


class Request(TypedDict):
    scripts: list[list[str]]
    patience: float


@dataclass
class Number:
    """A whole number in a node: at an offset, or at one behind the pointer at `through`."""

    name: str
    offset: int
    size: int
    through: int | None = None


@dataclass
class Kind:
    name: str
    size: int
    pointer_size: int = 8
    links: dict[str, int] = field(default_factory=dict)
    values: list[Number] = field(default_factory=list)


def emit(record: dict[str, object]) -> None:
    print("\n" + json.dumps(record, separators=(",", ":")), flush=True)


def plain(type_: gdb.Type) -> gdb.Type:
    return type_.strip_typedefs().unqualified()


def is_struct(type_: gdb.Type) -> bool:
    return type_.code == gdb.TYPE_CODE_STRUCT


def target(type_: gdb.Type) -> gdb.Type | None:
    return plain(type_.target()) if type_.code == gdb.TYPE_CODE_PTR else None


def members(
    type_: gdb.Type, path: str = "", offset: int = 0
) -> Iterator[tuple[str, int, gdb.Type]]:
    """The numbers and pointers of a type, with their paths and offsets."""
    if is_struct(type_):
        for member in type_.fields():
            if member.type is not None and hasattr(member, "bitpos") and not member.bitsize:
                name = ".".join(part for part in (path, member.name) if part)
                yield from members(plain(member.type), name, offset + (member.bitpos or 0) // 8)
    elif type_.code == gdb.TYPE_CODE_ARRAY:
        item = plain(type_.target())
        for index in range(min(type_.sizeof // max(item.sizeof, 1), LONGEST_ARRAY)):
            yield from members(item, f"{path}[{index}]", offset + index * item.sizeof)
    else:
        yield path, offset, type_


def read(address: int, size: int) -> bytes | None:
    try:
        return bytes(gdb.selected_inferior().read_memory(address, size))
    except (gdb.error, OverflowError):
        return None


def number(data: bytes, offset: int, size: int, signed: bool = False) -> int:
    return int.from_bytes(data[offset : offset + size], "little", signed=signed)


class Program:
    """What the program's own sources declare."""

    def __init__(self) -> None:
        self.kinds: list[Kind] = []
        self.may_hide_links = False
        self.kind_of: dict[str, int | None] = {}
        self.files: set[str] = set()
        self.statics: list[gdb.Symbol] = []
        self.objfile = gdb.objfiles()[0]
        listing = gdb.execute("info sources", to_string=True) or ""
        for name in re.split(r",\s|\n", listing):
            if re.search(r"\.(c|cc|cpp)$", name, re.IGNORECASE):
                with contextlib.suppress(gdb.error):
                    self.scan_file(name)

    def scan_file(self, name: str) -> None:
        for place in gdb.decode_line(f'"{name}":1')[1] or ():
            self.files.add(name)
            for block in (place.symtab.global_block(), place.symtab.static_block()):
                self.scan_block(block)
            lines = place.symtab.linetable() or ()
            blocks = (gdb.block_for_pc(line.pc) for line in lines)
            for inner in {(it.start, it.end): it for it in blocks if it}.values():
                self.scan_block(inner)

    def scan_block(self, block: gdb.Block) -> None:
        for symbol in block:
            if symbol.type is not None:
                self.scan_type(plain(symbol.type))
            if symbol.is_variable and symbol.addr_class == gdb.SYMBOL_LOC_STATIC:
                self.statics.append(symbol)

    def scan_type(self, type_: gdb.Type) -> None:
        if type_.code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_ARRAY):
            item = plain(type_.target())
            if type_.code == gdb.TYPE_CODE_ARRAY and is_struct(item):
                self.may_hide_links |= len(item.fields()) >= 4
            self.scan_type(item)
        # The C library's FILE is a list too.
        elif is_struct(type_) and type_.name and type_.name.startswith("_IO_"):
            return
        elif is_struct(type_) and type_.fields() and self.key(type_) not in self.kind_of:
            kind = self.describe(type_)
            self.kind_of[self.key(type_)] = len(self.kinds) if kind.links else None
            self.kinds += [kind] if kind.links else []
            for member in type_.fields():
                if member.type is not None:
                    self.scan_type(plain(member.type))

    @staticmethod
    def key(type_: gdb.Type) -> str:
        return type_.name or " ".join(str(member.name) for member in type_.fields())

    def describe(self, type_: gdb.Type) -> Kind:
        kind, vague = Kind(str(type_), type_.sizeof), 0
        for path, offset, member in members(type_):
            behind = target(member)
            if member.code in WHOLE_NUMBERS:
                kind.values.append(Number(path, offset, member.sizeof))
            elif behind is None:
                continue
            elif is_struct(behind) and behind.name and behind.name == type_.name:
                kind.links[path], kind.pointer_size = offset, member.sizeof
            elif is_struct(behind) and behind.fields():
                kind.values += [
                    Number(f"{path}->{name}", at, inner.sizeof, offset)
                    for name, at, inner in members(behind)
                    if inner.code in WHOLE_NUMBERS
                ]
            else:
                # A pointer to two numbers, or to what is not declared.
                vague += behind.code == gdb.TYPE_CODE_VOID or is_struct(behind)
                kind.values += [Number(f"{path}[{it}]", 4 * it, 4, offset) for it in (0, 1)]
        self.may_hide_links |= vague >= 2
        del kind.values[MOST_VALUES:]
        return kind

    def variables(self) -> Iterator[tuple[str, gdb.Value]]:
        for symbol in self.statics:
            with contextlib.suppress(gdb.error):
                yield f":{symbol.name}", symbol.value()
        frame: gdb.Frame | None = gdb.newest_frame()
        while frame:
            symtab = frame.find_sal().symtab
            block = frame.block() if symtab and symtab.objfile == self.objfile else None
            while block and not block.is_static:
                for symbol in block:
                    if symbol.is_variable or symbol.is_argument:
                        with contextlib.suppress(gdb.error):
                            yield f"{frame.name()}:{symbol.name}", symbol.value(frame)
                block = block.superblock
            frame = frame.older()

    def roots(self, path: str, value: gdb.Value, depth: int = 0) -> Iterator[tuple[str, int, int]]:
        """The nodes that a value is or leads to without passing another."""
        type_ = plain(value.type)
        if depth > DEEPEST:
            return
        with contextlib.suppress(gdb.error, OverflowError):
            if type_.code == gdb.TYPE_CODE_PTR:
                behind = plain(type_.target())
                if behind.code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_STRUCT) and int(value):
                    yield from self.roots(path + "*", value.dereference(), depth + 1)
            elif type_.code == gdb.TYPE_CODE_ARRAY and target(plain(type_.target())):
                for index in range(min(type_.range()[1] + 1, LONGEST_ARRAY)):
                    yield from self.roots(f"{path}[{index}]", value[index], depth + 1)
            elif is_struct(type_) and self.key(type_) in self.kind_of:
                kind = self.kind_of[self.key(type_)]
                if kind is None:
                    for name in filter(None, (member.name for member in type_.fields())):
                        yield from self.roots(f"{path}.{name}", value[name], depth + 1)
                elif value.address is not None:
                    yield path.replace("*.", "->").replace("*", ""), kind, int(value.address)

    def snapshot(self, freed: set[int]) -> dict[str, object] | None:
        roots = {
            name: (kind, address)
            for path, value in self.variables()
            for name, kind, address in self.roots(path, value)
        }
        nodes: dict[tuple[int, int], dict[str, object]] = {}
        dangling, waiting = set(), list(roots.values())
        while waiting and len(nodes) <= MOST_NODES:
            index, address = waiting.pop()
            kind = self.kinds[index]
            if address in freed:
                dangling.add(address)
            elif (index, address) not in nodes and (data := read(address, kind.size)):
                links = [number(data, at, kind.pointer_size) for at in kind.links.values()]
                values = [self.value(kind, data, it) for it in kind.values]
                node = {"kind": index, "address": address, "links": links, "values": values}
                nodes[index, address] = node
                waiting += [(index, link) for link in links if link]
        listed = [nodes[key] for key in sorted(nodes)]
        return None if waiting else {"roots": roots, "nodes": listed, "freed": list(dangling)}

    @staticmethod
    def value(kind: Kind, data: bytes, it: Number) -> int | None:
        if it.through is None:
            return number(data, it.offset, min(it.size, 8), signed=True)
        behind = read(number(data, it.through, kind.pointer_size) + it.offset, it.size)
        return number(behind, 0, min(it.size, 8), signed=True) if behind else None


class Run:
    """One run of the program, which stops whenever it reads its input or frees memory."""

    def __init__(self, program: Program, index: int, lines: list[str], patience: float) -> None:
        self.program, self.index, self.patience = program, index, patience
        self.last_step = len(lines) - 1
        self.freed: set[int] = set()
        self.hit = ""
        self.register: str | None = None
        # What to give the program next, and the step and moment of the snapshot before that.
        self.feed = [(lines[0] + "\n", -1, "")]
        for step, line in enumerate(lines[1:]):
            self.feed += [(line[0], step, "asks"), (line[1:] + "\n", step, "peeks")]
        self.feed += [("", self.last_step, "asks"), ("", self.last_step, "peeks")]
        self.farewells: list[gdb.Breakpoint] = []
        self.has_freed_at_end = False

    def play(self) -> None:
        name = f"input-{self.index}"
        os.mkfifo(name)
        pipe: int | None = os.open(name, os.O_RDWR | os.O_CLOEXEC)
        gdb.execute(f"starti < {name} > /dev/null 2>&1", to_string=True)
        group = gdb.selected_inferior().pid
        self.register = ARGUMENT_REGISTERS.get(gdb.newest_frame().architecture().name())
        gdb.events.stop.connect(self.note_stop)
        try:
            timer = deadline(group, LOADING_SECONDS)
            while self.feed and self.resume():
                if self.hit != "read":
                    self.pass_by()
                elif self.is_waiting(pipe):
                    timer.cancel()
                    pipe = self.give_more(pipe)
                    timer = deadline(group, self.patience)
            timer.cancel()
        finally:
            gdb.events.stop.disconnect(self.note_stop)
            for farewell in self.farewells:
                if farewell.is_valid():
                    farewell.delete()
            end_group(group)
            with contextlib.suppress(gdb.error):
                gdb.execute("kill", to_string=True)

    def note_stop(self, event: gdb.StopEvent) -> None:
        if isinstance(event, gdb.BreakpointEvent):
            self.hit = event.breakpoints[0].name  # type: ignore[attr-defined]

    def resume(self) -> bool:
        """Whether the program has come to a breakpoint, and has not crashed or ended."""
        self.hit = ""
        with contextlib.suppress(gdb.error):
            gdb.execute("continue", to_string=True)
        return bool(self.hit)

    def argument(self) -> int | None:
        return (
            int(gdb.parse_and_eval(f"(unsigned long) {self.register}")) if self.register else None
        )

    def is_waiting(self, pipe: int | None) -> bool:
        is_drained = pipe is None or not select.select([pipe], [], [], 0)[0]
        return is_drained and (self.argument() or 0) & 0xFFFFFFFF == 0

    def give_more(self, pipe: int | None) -> int | None:
        text, step, moment = self.feed.pop(0)
        if moment:
            self.record(step, moment)
        if pipe is not None and not text:
            os.close(pipe)
            return None
        if pipe is not None:
            os.write(pipe, text.encode())
        # A move is whole with its first letter.
        if len(self.feed) == 3:
            self.farewells = [breakpoint_at(name) for name in FAREWELLS]
        self.has_freed_at_end = False
        for farewell in self.farewells:
            farewell.enabled = True
        return pipe

    def pass_by(self) -> None:
        if self.hit != "free":
            self.record(self.last_step, "ends")
            for farewell in self.farewells:
                farewell.enabled = False
            return
        if self.farewells and not self.has_freed_at_end:
            self.has_freed_at_end = True
            self.record(self.last_step, "ends")
        if address := self.argument():
            # The block is kept, so that no address is used twice and a dangling pointer shows.
            self.freed.add(address)
            gdb.execute(f"set var {self.register} = 0")

    def record(self, step: int, moment: str) -> None:
        seen = self.program.snapshot(self.freed) or {"roots": {}, "nodes": [], "freed": []}
        emit({"snapshot": {"run": self.index, "step": step, "moment": moment, **seen}})


def end_group(group: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)


def deadline(group: int, seconds: float) -> threading.Timer:
    timer = threading.Timer(seconds, end_group, [group])
    timer.daemon = True
    timer.start()
    return timer


class Stop(gdb.Breakpoint):
    name = ""


def breakpoint_at(name: str) -> Stop:
    stop = Stop(f"-qualified {name}")
    stop.name, stop.silent = name, True
    return stop


def main(request: Request) -> None:
    for setting in ("breakpoint pending on", "confirm off", "width 0", "language c"):
        gdb.execute(f"set {setting}")
    program = Program()
    kinds = [
        {"name": it.name, "links": list(it.links), "values": [value.name for value in it.values]}
        for it in program.kinds
    ]
    facts = {"has_debug_information": bool(program.files), "may_hide_links": program.may_hide_links}
    emit({"program": {"kinds": kinds, **facts}})
    for name in ("read", "free"):
        breakpoint_at(name)
    for index, lines in enumerate(request["scripts"]):
        Run(program, index, lines, request["patience"]).play()

//! Finds the nodes of any linked structure in a running program. It knows nothing of the game.

use std::collections::{BTreeMap, HashSet};

use crate::c::address::Address;
use crate::c::types::{Length, Scalar, Type};
use crate::c::{Location, Machine, Object, Program, Variable};

const MOST_NODES: usize = 20_000;
const MOST_VALUES: usize = 12;
/// Only this many items of an array are looked at.
const LONGEST_ARRAY: usize = 8;
/// A variable leads to a node through at most this many pointers and fields.
const DEEPEST: usize = 5;

/// What a program's source says about nodes.
#[derive(Debug, Default)]
pub struct Declarations {
    /// These are the structs that point to their own type.
    pub kinds: Vec<NodeKind>,
    /// Some other struct could be a node, linked by `void *` or by index.
    pub may_hide_links: bool,
}

#[derive(Debug)]
pub struct NodeKind {
    pub name: String,
    pub ty: Type,
    /// These are its pointers to its own type.
    pub links: Vec<Member>,
    /// These are its whole numbers, also those in nested structs and behind pointers.
    pub values: Vec<Member>,
}

/// A number or a pointer that belongs to a node.
#[derive(Debug, Clone)]
pub struct Member {
    pub name: String,
    pub ty: Type,
    offset: u32,
    /// The offset counts from where the node's pointer at this offset leads.
    through: Option<u32>,
}

impl Member {
    /// Returns this member of the node at an address.
    pub fn of(&self, machine: &Machine, node: Address) -> Option<Object<'_>> {
        let start = match self.through {
            Some(offset) => {
                let location = Location::Memory(node.wrapping_add(offset.into()));
                machine.peek(Object { ty: &Type::SIZE, location })?
            }
            None => node,
        };
        let location = Location::Memory(start.wrapping_add(self.offset.into()));
        Some(Object { ty: &self.ty, location })
    }
}

impl Declarations {
    pub fn of(program: &Program) -> Self {
        let mut declarations = Self::default();
        for index in 0..program.records.len() {
            if std::ptr::eq(program.definition_of(index), &raw const program.records[index]) {
                declarations.describe(program, Type::Record(index));
            }
        }
        // An array of large structs may hold nodes that are linked by their indices.
        let is_large =
            |ty: &Type| matches!(ty, Type::Record(it) if program.records[*it].fields.len() >= 4);
        let is_pool = |ty: &Type| matches!(ty, Type::Array(item, _) if is_large(item));
        let fields = program.records.iter().flat_map(|it| &it.fields).map(|it| &it.ty);
        declarations.may_hide_links |= variable_types(program).chain(fields).any(is_pool);
        declarations
    }

    fn describe(&mut self, program: &Program, ty: Type) {
        let name = ty.name(&program.records);
        let mut kind = NodeKind { name, ty, links: Vec::new(), values: Vec::new() };
        let mut vague_pointers = 0;
        for member in members(program, &kind.ty) {
            let Some(target) = member.ty.target() else {
                kind.values.extend(member.ty.is_integer().then_some(member));
                continue;
            };
            if is_same_record(program, target, &kind.ty) {
                kind.links.push(member);
                continue;
            }
            let mut inner =
                if let Type::Record(_) = target { members(program, target) } else { Vec::new() };
            let mut joint = "->";
            if inner.is_empty() {
                // It points to two numbers, or to what is not declared.
                vague_pointers += usize::from(matches!(target, Type::Void | Type::Record(_)));
                inner = members(program, &Type::Array(Type::INT.into(), Length::Fixed(2)));
                joint = "";
            }
            for it in inner.into_iter().filter(|it| it.ty.is_integer()) {
                let name = format!("{}{joint}{}", member.name, it.name);
                kind.values.push(Member { name, through: Some(member.offset), ..it });
            }
        }
        self.may_hide_links |= vague_pointers >= 2;
        kind.values.truncate(MOST_VALUES);
        self.kinds.extend((!kind.links.is_empty()).then_some(kind));
    }

    pub fn kind_of(&self, program: &Program, ty: &Type) -> Option<usize> {
        self.kinds.iter().position(|kind| is_same_record(program, &kind.ty, ty))
    }

    /// Returns whether a run that has ended may have had a node, in a variable or from `malloc`.
    pub fn may_have_had_node(&self, machine: &Machine) -> bool {
        let program = machine.program();
        let mut allocated = machine.heap().map(|block| machine.allocated_type(block));
        self.may_hide_links
            || variable_types(program).any(|ty| self.holds_node(program, ty))
            || (!self.kinds.is_empty()
                && allocated.any(|ty| ty.is_none_or(|ty| self.holds_node(program, ty))))
    }

    fn holds_node(&self, program: &Program, ty: &Type) -> bool {
        match ty {
            Type::Array(item, _) => self.holds_node(program, item),
            Type::Record(index) => {
                let mut fields = program.records[*index].fields.iter();
                self.kind_of(program, ty).is_some()
                    || fields.any(|it| self.holds_node(program, &it.ty))
            }
            _ => false,
        }
    }
}

fn variable_types(program: &Program) -> impl Iterator<Item = &Type> {
    let locals = program.routines().flat_map(|it| &it.locals).map(|it| &it.ty);
    locals.chain(program.statics.iter().map(|it| &it.ty))
}

fn is_same_record(program: &Program, one: &Type, other: &Type) -> bool {
    let (Type::Record(one), Type::Record(other)) = (one, other) else { return false };
    std::ptr::eq(program.definition_of(*one), program.definition_of(*other))
}

/// Returns the first numbers and pointers that a value of a type holds.
fn members(program: &Program, ty: &Type) -> Vec<Member> {
    const MOST_MEMBERS: usize = 64;
    let mut found = Vec::new();
    let mut waiting = vec![(String::new(), ty, 0)];
    while let Some((name, ty, offset)) = waiting.pop().take_if(|_| found.len() < MOST_MEMBERS) {
        match ty {
            Type::Record(index) => {
                waiting.extend(program.definition_of(*index).fields.iter().rev().map(|it| {
                    let dot = if name.is_empty() || it.name.is_empty() { "" } else { "." };
                    (format!("{name}{dot}{}", it.name), &it.ty, offset + it.offset)
                }));
            }
            Type::Array(item, Length::Fixed(length)) => {
                let size = item.size(&program.records).unwrap_or(0);
                for index in (0..(*length).min(LONGEST_ARRAY as u32)).rev() {
                    waiting.push((format!("{name}[{index}]"), item, offset + index * size));
                }
            }
            _ => found.push(Member { name, ty: ty.clone(), offset, through: None }),
        }
    }
    found
}

/// A variable, or a field that a variable leads to, which points to a node.
#[derive(Debug, Clone, Copy)]
pub struct Root {
    pub kind: usize,
    pub node: Address,
    /// This is where the pointer is kept.
    pub location: Location,
}

/// The nodes that a program's variables lead to, at one point of a run.
#[derive(Debug, Default)]
pub struct Snapshot {
    /// The keys are `function:expression`, with no function for a static variable.
    pub roots: BTreeMap<String, Root>,
    /// These are sorted by kind and address.
    pub nodes: Vec<RawNode>,
    /// These targets of pointers have been freed.
    pub freed: Vec<Address>,
}

#[derive(Debug)]
pub struct RawNode {
    pub kind: usize,
    pub address: Address,
    /// An unset link counts as NULL, as it would be in fresh memory.
    pub links: Vec<Address>,
    /// A value is `None` if it is unset, or behind a pointer that cannot be followed.
    pub values: Vec<Option<i64>>,
}

impl Snapshot {
    pub fn of(machine: &Machine, declarations: &Declarations) -> Self {
        let mut search = RootSearch { machine, declarations, roots: BTreeMap::new() };
        for Variable { name, call, object } in machine.variables() {
            let path = format!("{}:{name}", call.map_or("", |it| it.0));
            search.add(&path, object, object.location, 0);
        }
        let mut snapshot = Self { roots: search.roots, ..Self::default() };
        let mut waiting: Vec<_> = snapshot.roots.values().map(|it| (it.kind, it.node)).collect();
        let mut seen = HashSet::new();
        while let Some((kind, address)) = waiting.pop() {
            let Some(block) = machine.block(address).filter(|_| seen.insert((kind, address)))
            else {
                continue;
            };
            if block.ended.is_some() {
                snapshot.freed.push(address);
                continue;
            }
            if seen.len() > MOST_NODES {
                return Self::default();
            }
            let peek = |member: &Member| machine.peek(member.of(machine, address)?);
            let NodeKind { links, values, .. } = &declarations.kinds[kind];
            let links: Vec<_> = links.iter().map(|it| peek(it).unwrap_or(0)).collect();
            let values =
                values.iter().map(|it| peek(it).map(|word| signed(it.ty.scalar(), word))).collect();
            waiting.extend(links.iter().map(|&link| (kind, link)));
            snapshot.nodes.push(RawNode { kind, address, links, values });
        }
        snapshot.nodes.sort_by_key(|it| (it.kind, it.address));
        snapshot
    }

    pub fn node(&self, kind: usize, address: Address) -> Option<&RawNode> {
        let found = self.nodes.binary_search_by_key(&(kind, address), |it| (it.kind, it.address));
        found.ok().map(|index| &self.nodes[index])
    }

    /// Returns whether the root of that name points to a node.
    pub fn points_to(&self, root: &str, node: &RawNode) -> bool {
        self.roots.get(root).is_some_and(|it| (it.kind, it.node) == (node.kind, node.address))
    }
}

/// Returns a root's name as the source spells it.
pub fn without_function(root: &str) -> &str {
    root.rsplit(':').next().unwrap_or(root)
}

struct RootSearch<'a> {
    machine: &'a Machine,
    declarations: &'a Declarations,
    roots: BTreeMap<String, Root>,
}

impl RootSearch<'_> {
    /// Adds the nodes that an object is or leads to without passing another node. `pointer` is where
    /// the last pointer on the way to it is kept.
    fn add(&mut self, path: &str, object: Object, pointer: Location, depth: usize) {
        let leads_on = |ty: &Type| matches!(ty, Type::Pointer(_) | Type::Record(_));
        match (object.ty, object.location) {
            _ if depth > DEEPEST => {}
            (Type::Pointer(target), _) if leads_on(&target.ty) => {
                if let Some(behind) = self.machine.follow(object) {
                    self.add(&format!("{path}*"), behind, object.location, depth + 1);
                }
            }
            (Type::Array(item, _), _) if item.target().is_none() => {}
            (ty, Location::Memory(node)) => {
                if let Some(kind) = self.declarations.kind_of(self.machine.program(), ty) {
                    let name = path.replace("*.", "->").replace('*', "");
                    self.roots.insert(name, Root { kind, node, location: pointer });
                    return;
                }
                for (name, part) in self.machine.parts(object, LONGEST_ARRAY) {
                    self.add(&format!("{path}{name}"), part, part.location, depth + 1);
                }
            }
            _ => {}
        }
    }
}

/// An unsigned coordinate that has gone below 0 reads better as a negative one.
fn signed(scalar: Option<Scalar>, word: u64) -> i64 {
    if scalar == Some(Scalar::U32) { i64::from(word as i32) } else { word as i64 }
}

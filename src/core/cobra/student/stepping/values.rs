//! A program's variables at one step, each written as a student would write it.

use super::Recording;
use crate::c::address::Address;
use crate::c::types::Type;
use crate::c::{Location, Machine, Object, Span};
use crate::core::words::printable;

/// Only this many items of an array, and this many values of a call, are shown.
const MOST_ITEMS: usize = 6;
const MOST_VALUES: usize = 40;
/// A variable is opened through at most this many pointers and fields.
const DEEPEST: usize = 4;

/// Where a value is kept.
#[derive(Debug, Clone)]
pub struct Slot {
    pub ty: Type,
    pub location: Location,
}

impl Slot {
    pub fn object(&self) -> Object<'_> {
        Object { ty: &self.ty, location: self.location }
    }
}

#[derive(Debug, Clone)]
pub struct Value {
    pub name: String,
    pub text: String,
    pub slot: Slot,
    /// The shown step has changed it.
    pub is_written: bool,
    /// It is this node, or points to it.
    pub node: Option<Address>,
}

/// The variables of one call, or without a function the static ones.
pub struct Frame {
    pub function: Option<String>,
    pub values: Vec<Value>,
}

/// The machine before and after one step.
pub(super) struct ValueReader<'a> {
    pub recording: &'a Recording,
    pub before: &'a Machine,
    pub machine: &'a Machine,
}

impl ValueReader<'_> {
    /// A struct that several calls lead to is listed with the innermost of them.
    pub fn frames(&self, place: Span) -> Vec<Frame> {
        let variables = self.machine.variables_at(place);
        let mut frames: Vec<Frame> = Vec::new();
        for call in variables.chunk_by(|one, other| one.call == other.call).rev() {
            let mut values = Vec::new();
            for variable in call {
                self.open(variable.name, variable.object, 0, &mut values);
            }
            let listed = || frames.iter().flat_map(|it| &it.values);
            values.retain(|value| listed().all(|it| it.slot.location != value.slot.location));
            if !values.is_empty() {
                frames.push(Frame { function: call[0].call.map(|it| it.0.into()), values });
            }
        }
        frames
    }

    /// Adds an object, or its fields if it is or points to a struct other than a node.
    fn open(&self, path: &str, object: Object, depth: usize, values: &mut Vec<Value>) {
        let is_alive =
            |it: &Object| matches!(it.location, Location::Memory(at) if self.machine.is_alive(at));
        let opens = |it: &Object| match it.ty {
            Type::Record(_) => !self.is_node(it.ty) && is_alive(it),
            Type::Pointer(_) => matches!(it.ty.target(), Some(Type::Record(_))),
            _ => false,
        };
        let behind = self.machine.follow(object).filter(opens);
        match (object.ty, behind) {
            _ if depth > DEEPEST || values.len() >= MOST_VALUES => {}
            (_, Some(behind)) => self.open(&format!("*{path}"), behind, depth + 1, values),
            (Type::Record(_), _) if !self.is_node(object.ty) => {
                for (field, part) in self.machine.parts(object, 0) {
                    let path = match path.strip_prefix('*') {
                        Some(pointer) if pointer.starts_with('*') => {
                            format!("({pointer}){}", field.replace('.', "->"))
                        }
                        Some(pointer) => format!("{pointer}{}", field.replace('.', "->")),
                        None => format!("{path}{field}"),
                    };
                    self.open(&path, part, depth + 1, values);
                }
            }
            _ => values.push(self.value(path, object)),
        }
    }

    fn is_node(&self, ty: &Type) -> bool {
        let declarations = &self.recording.student.inspector.declarations;
        let kind = self.recording.shape.as_ref().map(|it| it.kind);
        kind.is_some() && declarations.kind_of(self.machine.program(), ty) == kind
    }

    pub fn value(&self, name: &str, object: Object) -> Value {
        let text = self.spell(self.machine, object);
        let node = match (object.ty.target(), object.location) {
            (Some(target), _) if self.is_node(target) => self.machine.peek(object),
            (_, Location::Memory(address)) if self.is_node(object.ty) => Some(address),
            _ => None,
        };
        Value {
            name: printable(name),
            is_written: text != self.spell(self.before, object),
            text,
            slot: Slot { ty: object.ty.clone(), location: object.location },
            node: node.filter(|&it| self.machine.block(it).is_some()),
        }
    }

    fn spell(&self, machine: &Machine, object: Object) -> String {
        let name = |address| self.recording.shape.as_ref()?.name(address);
        match (object.ty, object.location) {
            (Type::Array(item, _), Location::Memory(start)) if **item == Type::CHAR => {
                let first = Object { ty: item, ..object };
                machine.peek(first).map_or("?".into(), |_| machine.spell_string(start))
            }
            (Type::Array(item, _), _) if item.scalar().is_some() => {
                let items = machine.parts(object, MOST_ITEMS + 1);
                let mut items: Vec<_> =
                    items.into_iter().map(|it| self.spell(machine, it.1)).collect();
                items.iter_mut().skip(MOST_ITEMS).for_each(|it| *it = "…".into());
                format!("{{{}}}", items.join(", "))
            }
            (Type::Record(_), Location::Memory(at)) => name(at).unwrap_or("{…}".into()),
            (Type::Array(..), _) => "{…}".into(),
            _ => machine.peek(object).map_or("?".into(), |it| machine.spell(it, object.ty, &name)),
        }
    }
}

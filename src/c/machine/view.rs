//! Looks into a machine between two steps, without changing it.

use super::memory::{Block, Owner};
use super::{Location, Machine};
use crate::c::address::{self, Address};
use crate::c::arithmetic::Word;
use crate::c::program::Home;
use crate::c::source::Span;
use crate::c::types::{Length, Scalar, Type};

/// Of a deep recursion, only this many calls at either end are looked at.
const CALLS_AT_EACH_END: usize = 24;
const LONGEST_STRING: usize = 24;

/// Something in the machine that has a type: a variable, a field, or an item of an array.
#[derive(Debug, Clone, Copy)]
pub struct Object<'a> {
    pub ty: &'a Type,
    pub location: Location,
}

#[derive(Debug, Clone, Copy)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// A local variable has its function's name, and the index of its call from `main` on.
    pub call: Option<(&'a str, usize)>,
    pub object: Object<'a>,
}

impl Machine {
    /// Returns the names of the functions that have been called and have not returned.
    pub fn trail(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.calls.iter().map(|call| &*self.program.functions[call.function].name)
    }

    /// Returns the static variables, and then those that each call has in scope.
    pub fn variables(&self) -> Vec<Variable<'_>> {
        self.variables_at(self.program.spans[self.op])
    }

    /// Like [`Self::variables`], as if the innermost call were at that place of its function.
    pub fn variables_at(&self, place: Span) -> Vec<Variable<'_>> {
        let statics = self.program.statics.iter().enumerate();
        let statics = statics.filter(|(_, it)| !it.name.is_empty() && !it.span.is_standard());
        let mut variables: Vec<_> = statics
            .map(|(index, it)| {
                let location = Location::Memory(address::of_static(index));
                Variable { name: &it.name, call: None, object: Object { ty: &it.ty, location } }
            })
            .collect();
        for (depth, call) in self.calls.iter().enumerate() {
            if depth.min(self.calls.len() - 1 - depth) >= CALLS_AT_EACH_END {
                continue;
            }
            let Some(routine) = self.program.routine(call.function) else { continue };
            let at = self.calls.get(depth + 1).map_or(place, |it| self.program.spans[it.from]);
            for (index, local) in routine.locals.iter().enumerate() {
                let is_in_scope = index < routine.parameters
                    || (local.scope.start <= at.end && at.end <= local.scope.end);
                if local.name.is_empty() || local.scope.is_standard() || !is_in_scope {
                    continue;
                }
                let location = match local.home {
                    Home::Register => Location::Register(call.base + index),
                    Home::Block(_) | Home::VariableBlock => {
                        Location::Memory(self.registers[call.base + index])
                    }
                };
                let call = Some((&*self.program.functions[call.function].name, depth));
                let object = Object { ty: &local.ty, location };
                variables.push(Variable { name: &local.name, call, object });
            }
        }
        variables
    }

    /// Returns a number or a pointer, or `None` if it is unset or lies in no block.
    pub fn peek(&self, object: Object) -> Option<Word> {
        let scalar = object.ty.scalar()?;
        match object.location {
            Location::Register(index) => {
                self.registers.get(index).copied().filter(|&it| !address::is_unset(it))
            }
            Location::Memory(address) => {
                let is_inside =
                    (0..self.block(address)?.size as i32).contains(&address::offset_of(address));
                let was_written = is_inside || self.memory.slack.contains_key(&address);
                was_written.then(|| self.peek_memory(address, scalar))?
            }
        }
    }

    /// Returns what a pointer points to, unless it is NULL, unset or wild. It may have been freed.
    pub fn follow<'a>(&self, pointer: Object<'a>) -> Option<Object<'a>> {
        let address = self.peek(pointer).filter(|&it| self.block(it).is_some())?;
        Some(Object { ty: pointer.ty.target()?, location: Location::Memory(address) })
    }

    /// Returns the fields of a struct or the first `most` items of an array, each with its path.
    pub fn parts<'a>(&'a self, object: Object<'a>, most: usize) -> Vec<(String, Object<'a>)> {
        let Location::Memory(start) = object.location else { return Vec::new() };
        let at = |ty, offset: u32| Object {
            ty,
            location: Location::Memory(start.wrapping_add(offset.into())),
        };
        match object.ty {
            Type::Record(index) => {
                let fields = self.program.definition_of(*index).fields.iter();
                let name =
                    |name: &str| if name.is_empty() { String::new() } else { format!(".{name}") };
                fields.map(|field| (name(&field.name), at(&field.ty, field.offset))).collect()
            }
            Type::Array(item, length) => {
                let size = item.size(&self.program.records).unwrap_or(0);
                let count = match length {
                    Length::Fixed(length) => *length,
                    _ => self.block(start).and_then(|it| it.size.checked_div(size)).unwrap_or(0),
                };
                let indices = (0..count).take(most);
                indices.map(|index| (format!("[{index}]"), at(item, index * size))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Returns the block that a pointer was made from, even if it has been freed.
    pub fn block(&self, address: Address) -> Option<&Block> {
        self.memory.block(address)
    }

    /// Returns whether a pointer was made from a block that has not been freed or left.
    pub fn is_alive(&self, address: Address) -> bool {
        self.block(address).is_some_and(|it| it.ended.is_none())
    }

    /// Returns every block that `malloc` has given, in the order in which it gave them.
    pub fn heap(&self) -> impl Iterator<Item = &Block> {
        self.memory.blocks.iter().filter(|block| block.owner == Owner::Heap)
    }

    /// Writes a word as a student would, with `?` for an unset one. `pointer` may name a pointer's
    /// target, such as a node.
    pub fn spell(
        &self,
        word: Word,
        ty: &Type,
        pointer: &dyn Fn(Address) -> Option<String>,
    ) -> String {
        match ty {
            _ if address::is_unset(word) => "?".into(),
            Type::Number(Scalar::I8) if matches!(word, 9..=13 | 32..=126) => {
                format!("'{}'", (word as u8).escape_ascii())
            }
            Type::Number(Scalar::F32) => (f64::from_bits(word) as f32).to_string(),
            Type::Number(Scalar::F64) => f64::from_bits(word).to_string(),
            Type::Number(Scalar::U64) => word.to_string(),
            Type::Pointer(_) if word == 0 => "NULL".into(),
            Type::Pointer(target) => {
                pointer(word).unwrap_or_else(|| self.spell_pointer(word, &target.ty))
            }
            _ => (word as i64).to_string(),
        }
    }

    fn spell_pointer(&self, word: Word, target: &Type) -> String {
        match (self.block(word), self.program.function_at(word)) {
            (Some(_), _) if *target == Type::CHAR => self.spell_string(word),
            (Some(block), _) if block.owner == Owner::Heap => {
                format!("@{}", 1 + self.heap().take_while(|it| it.key != block.key).count())
            }
            (Some(block), _) => format!("&{}", self.birth(block).0.text(&self.program.files)),
            (None, Some(function)) => function.name.clone(),
            (None, None) => format!("{word:#x}"),
        }
    }

    pub fn spell_string(&self, start: Address) -> String {
        let bytes = (0..).map(|offset| self.memory.byte(start.wrapping_add(offset)));
        let bytes: Vec<_> =
            bytes.map(|it| it.0).take_while(|&byte| byte != 0).take(LONGEST_STRING + 1).collect();
        let rest = if bytes.len() > LONGEST_STRING { "…" } else { "" };
        format!("\"{}{rest}\"", bytes[..bytes.len().min(LONGEST_STRING)].escape_ascii())
    }
}

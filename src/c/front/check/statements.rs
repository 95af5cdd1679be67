//! Statements, which become a flat list with labels and jumps.

use std::collections::HashMap;

use lang_c::ast::{
    self, BinaryOperator, BlockItem, Expression, ForInitializer, ForStatement, IfStatement,
    Statement, SwitchStatement,
};
use lang_c::span::Node;

use super::super::tree::{Expr, ExprKind, FunctionTree, Label, Stmt};
use super::super::{invalid, too_large, unsupported};
use super::declarators::Declared;
use super::{Checker, Checking, Symbol, twice};
use crate::c::arithmetic::{self, Comparison, Operator, Word};
use crate::c::limits::MOST_PARTS;
use crate::c::source::{Refusal, Span};
use crate::c::types::{Scalar, Signature, Type};
use crate::language::{quoted, tr};

/// What is known of the function that is being checked.
#[derive(Default)]
pub struct FunctionState {
    pub tree: FunctionTree,
    pub name: String,
    returns: Option<Type>,
    is_variadic: bool,
    /// The caller gives a function that returns a struct the address to put it at.
    result_address: Option<usize>,
    /// Each label of a `goto` has the place of its first use, until it is defined.
    named_labels: HashMap<String, (Label, Option<Span>)>,
    break_to: Option<Label>,
    continue_to: Option<Label>,
    switch: Option<Switch>,
}

struct Switch {
    scalar: Scalar,
    cases: Vec<(Word, Label)>,
    default: Option<Label>,
}

/// The parts of any of the three loops.
struct LoopParts<'a> {
    head: Span,
    condition: Option<&'a Node<Expression>>,
    advance: Option<&'a Node<Expression>>,
    body: &'a Node<Statement>,
    tests_first: bool,
}

impl Checker<'_> {
    pub(super) fn push(&mut self, statement: Stmt) {
        self.function.tree.statements.push(statement);
    }

    pub(super) fn push_lengths(&mut self) {
        let lengths = std::mem::take(&mut self.lengths);
        self.function.tree.statements.extend(lengths.into_iter().map(Stmt::Evaluate));
    }

    fn new_label(&mut self) -> Label {
        self.function.tree.labels += 1;
        self.function.tree.labels - 1
    }

    pub(super) fn begin_function(
        &mut self,
        declared: &Declared,
        signature: &Signature,
        span: Span,
    ) -> Checking<()> {
        self.function = FunctionState::default();
        self.function.name.clone_from(&declared.name);
        self.function.tree.name_span = declared.span;
        self.function.is_variadic = signature.is_variadic;
        if signature.returns != Type::Void {
            self.size_of(&signature.returns, declared.span)?;
            self.function.returns = Some(signature.returns.clone());
            self.function.tree.returns_value = declared.name != "main";
        }
        if let Type::Record(_) = signature.returns {
            let pointer = signature.returns.clone().pointer().into();
            self.function.result_address = Some(self.new_local("", pointer, span));
            self.function.tree.parameters = 1;
        }
        Ok(())
    }

    pub(super) fn function_body(
        &mut self,
        parameters: usize,
        body: &Node<Statement>,
    ) -> Checking<()> {
        self.function.tree.parameters += parameters;
        for parameter in &self.function.tree.locals[..self.function.tree.parameters] {
            self.size_of(&parameter.ty, parameter.name_span)?;
        }
        if self.function.is_variadic {
            let span = self.function.tree.name_span;
            let others = self.new_local("", Type::CHAR.pointer().into(), span);
            self.function.tree.variable_arguments = Some(others);
            self.declare("__variable_arguments", span, Symbol::Local(others))?;
        }
        self.push_lengths();
        let Statement::Compound(items) = &body.node else { return Ok(()) };
        self.items(items)?;
        let span = self.tokens.last_span(body.span);
        self.push(Stmt::Step(Some(span)));
        Ok(())
    }

    pub(super) fn end_function(&mut self) -> Checking<FunctionTree> {
        let FunctionState { tree, named_labels, .. } = std::mem::take(&mut self.function);
        let missing = named_labels.iter().filter_map(|(name, (_, used))| Some((name, (*used)?)));
        if let Some((name, span)) = missing.min_by_key(|(_, span)| span.start) {
            return invalid(span, tr!("The function has no label {name}.", name = quoted(name)));
        }
        for local in tree.locals.iter().filter(|local| !local.is_used) {
            self.warn(local.name_span, tr!("{name} is never used.", name = quoted(&local.name)));
        }
        Ok(tree)
    }

    fn items(&mut self, items: &[Node<BlockItem>]) -> Checking<()> {
        items.iter().try_for_each(|item| match &item.node {
            BlockItem::Declaration(it) => self.declaration(it),
            BlockItem::StaticAssert(it) => self.static_assert(it),
            BlockItem::Statement(it) => self.statement(it),
        })
    }

    fn statement(&mut self, node: &Node<Statement>) -> Checking<()> {
        let span = self.span(node);
        match &node.node {
            Statement::Compound(items) => self.in_scope(span, |checker| checker.items(items)),
            Statement::Expression(None) => Ok(()),
            Statement::Expression(Some(it)) => self.effect(it),
            Statement::If(it) => self.if_statement(&it.node, span),
            Statement::Switch(it) => self.switch(&it.node, span),
            Statement::For(it) => self.in_scope(span, |checker| checker.for_loop(&it.node, span)),
            Statement::While(it) => self.any_loop(&LoopParts {
                head: Span { end: self.span(&it.node.expression).end + 1, ..span },
                condition: Some(&it.node.expression),
                advance: None,
                body: &it.node.statement,
                tests_first: true,
            }),
            Statement::DoWhile(it) => self.any_loop(&LoopParts {
                head: self.span(&it.node.expression),
                condition: Some(&it.node.expression),
                advance: None,
                body: &it.node.statement,
                tests_first: false,
            }),
            Statement::Labeled(it) => {
                self.label(&it.node.label)?;
                self.statement(&it.node.statement)
            }
            Statement::Goto(name) => {
                let fresh = (self.new_label(), Some(span));
                let name = self.name(name);
                let label = self.function.named_labels.entry(name).or_insert(fresh).0;
                self.jump(Some(label), span)
            }
            Statement::Break => self.jump(self.function.break_to, span),
            Statement::Continue => self.jump(self.function.continue_to, span),
            Statement::Return(value) => self.return_statement(value.as_deref(), span),
            Statement::Asm(_) => unsupported(span, "`asm`"),
        }
    }

    fn effect(&mut self, node: &Node<Expression>) -> Checking<()> {
        let value = self.value(node)?;
        if matches!(value.kind, ExprKind::Binary(..) | ExprKind::Read(_)) {
            let code = self.quote(value.span);
            self.warn(value.span, tr!("The value of {code} is not used.", code));
        }
        self.push(Stmt::Step(Some(self.span(node))));
        self.push(Stmt::Evaluate(value));
        Ok(())
    }

    fn jump(&mut self, label: Option<Label>, span: Span) -> Checking<()> {
        let label = label.ok_or_else(|| self.out_of_place(span))?;
        self.push(Stmt::Step(Some(span)));
        self.push(Stmt::Jump(label));
        Ok(())
    }

    fn out_of_place(&self, span: Span) -> Refusal {
        let code = self.quote(span);
        let message = tr!("{code} stands outside the loop or `switch` that it needs.", code);
        Refusal::invalid(span, message)
    }

    fn branch(&mut self, node: &Node<Expression>, when: bool, to: Label) -> Checking<()> {
        if let Expression::BinaryOperator(it) = &node.node
            && it.node.operator.node == BinaryOperator::Assign
            && !self.tokens.is_doubly_bracketed(it.node.lhs.span, it.node.rhs.span)
        {
            let message = tr!("This condition assigns with `=`. To compare, write `==`.");
            self.warn(self.span(node), message);
        }
        let condition = self.condition(node)?;
        self.push(Stmt::Step(Some(self.span(node))));
        self.push(Stmt::Branch { condition, when, to });
        Ok(())
    }

    fn if_statement(&mut self, node: &IfStatement, span: Span) -> Checking<()> {
        let otherwise = self.new_label();
        self.branch(&node.condition, false, otherwise)?;
        if node.then_statement.node == Statement::Expression(None) && node.else_statement.is_none()
        {
            self.warn(span, tr!("The `;` ends this `if`, so what follows always runs."));
        }
        self.statement(&node.then_statement)?;
        let Some(else_statement) = &node.else_statement else {
            self.push(Stmt::Label(otherwise));
            return Ok(());
        };
        let end = self.new_label();
        self.push(Stmt::Step(None));
        self.push(Stmt::Jump(end));
        self.push(Stmt::Label(otherwise));
        self.statement(else_statement)?;
        self.push(Stmt::Label(end));
        Ok(())
    }

    fn for_loop(&mut self, node: &ForStatement, span: Span) -> Checking<()> {
        match &node.initializer.node {
            ForInitializer::Empty => {}
            ForInitializer::Expression(it) => self.effect(it)?,
            ForInitializer::Declaration(it) => self.declaration(it)?,
            ForInitializer::StaticAssert(it) => self.static_assert(it)?,
        }
        let bracket = self.tokens.near_start(node.statement.span, -1).map_or(span, |it| it.span);
        self.any_loop(&LoopParts {
            head: Span { end: bracket.end, ..span },
            condition: node.condition.as_deref(),
            advance: node.step.as_deref(),
            body: &node.statement,
            tests_first: true,
        })
    }

    /// The test stands after the body, so that each round takes one jump.
    fn any_loop(&mut self, parts: &LoopParts) -> Checking<()> {
        let [start, body, advance, test, end] = [(); 5].map(|()| self.new_label());
        self.function.tree.loops.push((parts.head, start, end));
        self.push(Stmt::Label(start));
        if parts.tests_first {
            self.push(Stmt::Jump(test));
        }
        self.push(Stmt::Label(body));
        let outer_break = self.function.break_to.replace(end);
        let outer_continue = self.function.continue_to.replace(advance);
        self.statement(parts.body)?;
        self.function.break_to = outer_break;
        self.function.continue_to = outer_continue;
        self.push(Stmt::Label(advance));
        if let Some(advance) = parts.advance {
            self.effect(advance)?;
        }
        self.push(Stmt::Label(test));
        match parts.condition {
            Some(condition) => self.branch(condition, true, body)?,
            None => self.jump(Some(body), parts.head)?,
        }
        self.push(Stmt::Label(end));
        Ok(())
    }

    fn switch(&mut self, node: &SwitchStatement, span: Span) -> Checking<()> {
        let [body, choice, end] = [(); 3].map(|()| self.new_label());
        self.function.tree.switches.push((body, end));
        let value = self.integer(&node.expression)?;
        let scalar = value.scalar().promoted();
        let ty = Type::Number(scalar);
        let value_span = value.span;
        let local = self.new_local("", ty.clone().into(), span);
        self.push(Stmt::Jump(choice));
        self.push(Stmt::Label(body));
        let outer_break = self.function.break_to.replace(end);
        let inner = Switch { scalar, cases: Vec::new(), default: None };
        let outer = self.function.switch.replace(inner);
        self.statement(&node.statement)?;
        self.function.break_to = outer_break;
        let switch = std::mem::replace(&mut self.function.switch, outer).expect("it was just set");
        self.push(Stmt::Step(None));
        self.push(Stmt::Jump(end));
        self.push(Stmt::Label(choice));
        self.push(Stmt::Step(Some(value_span)));
        let hidden = self.local(local, Span::default());
        let value = value.converted(ty.clone());
        self.push(Stmt::Evaluate(Expr::assign(hidden.clone(), value, value_span)));
        for (word, to) in switch.cases {
            let chosen = hidden.clone().read();
            let case = Expr::constant(word, ty.clone(), value_span);
            let condition =
                Expr::binary(Operator::Compare(Comparison::Equal), chosen, case, value_span);
            self.push(Stmt::Branch { condition, when: true, to });
        }
        self.push(Stmt::Jump(switch.default.unwrap_or(end)));
        self.push(Stmt::Label(end));
        Ok(())
    }

    fn label(&mut self, node: &Node<ast::Label>) -> Checking<()> {
        let span = self.span(node);
        let mut label = self.new_label();
        let case = match &node.node {
            ast::Label::Identifier(name) => {
                let name = self.name(name);
                let (known, first_use) =
                    self.function.named_labels.entry(name.clone()).or_insert((label, Some(span)));
                first_use.take().ok_or_else(|| twice(&name, span))?;
                label = *known;
                self.push(Stmt::Label(label));
                return Ok(());
            }
            ast::Label::CaseRange(_) => return unsupported(span, self.quote(span)),
            ast::Label::Case(value) => Some(self.integer_constant(value)?),
            ast::Label::Default => None,
        };
        let out_of_place = self.out_of_place(span);
        let switch = self.function.switch.as_mut().ok_or(out_of_place)?;
        if switch.cases.len() >= MOST_PARTS {
            return Err(too_large(span));
        }
        let is_repeated = match case {
            Some(value) => {
                let word = arithmetic::wrap(switch.scalar, value as Word);
                let is_repeated = switch.cases.iter().any(|case| case.0 == word);
                switch.cases.push((word, label));
                is_repeated
            }
            None => switch.default.replace(label).is_some(),
        };
        self.push(Stmt::Label(label));
        if is_repeated { Err(twice(&span.text(self.files), span)) } else { Ok(()) }
    }

    fn return_statement(&mut self, node: Option<&Node<Expression>>, span: Span) -> Checking<()> {
        let value = node.map(|it| self.value(it)).transpose()?;
        self.push(Stmt::Step(Some(span)));
        let result = match (value, self.function.returns.clone()) {
            (Some(value), Some(ty)) => Some(self.assignable(value, &ty)?),
            (Some(value), None) => {
                self.push(Stmt::Evaluate(value));
                None
            }
            (None, _) => None,
        };
        let result = match (result, self.function.result_address) {
            (Some(value), Some(local)) => {
                let address = self.read(self.local(local, Span::default()))?;
                let place =
                    Expr::new(ExprKind::Deref(address.clone().into()), value.ty.clone(), span);
                Some(address.after(vec![Expr::assign(place, value, span)]))
            }
            (result, _) => result,
        };
        self.push(Stmt::Return(result));
        Ok(())
    }
}

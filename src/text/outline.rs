//! The keys of Fluent files and the variables that each line uses, for checking one against another.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub type Outline<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

pub fn outline<'a>(resources: impl IntoIterator<Item = &'a FluentResource>) -> Outline<'a> {
    let mut outline = Outline::new();
    for entry in resources.into_iter().flat_map(FluentResource::entries) {
        if let Entry::Message(message) = entry {
            let variables = outline.entry(message.id.name).or_default();
            if let Some(pattern) = &message.value {
                visit_pattern(pattern, variables);
            }
        }
    }
    outline
}

fn visit_pattern<'a>(pattern: &Pattern<&'a str>, variables: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            visit_expression(expression, variables);
        }
    }
}

fn visit_expression<'a>(expression: &Expression<&'a str>, variables: &mut BTreeSet<&'a str>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            for variant in variants {
                visit_pattern(&variant.value, variables);
            }
            selector
        }
    };
    visit_inline(inline, variables);
}

fn visit_inline<'a>(inline: &InlineExpression<&'a str>, variables: &mut BTreeSet<&'a str>) {
    match inline {
        InlineExpression::VariableReference { id } => {
            variables.insert(id.name);
        }
        InlineExpression::Placeable { expression } => visit_expression(expression, variables),
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                visit_inline(argument, variables);
            }
        }
        _ => {}
    }
}

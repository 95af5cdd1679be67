mod editing;
mod files;
mod properties;
mod rules;
mod stacks;
mod timeline;

mod editing;
mod files;
mod properties;
mod rules;
mod timeline;

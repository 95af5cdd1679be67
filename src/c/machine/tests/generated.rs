//! Makes random programs whose behaviour is defined, given that signed numbers wrap.
//!
//! An expression has no effects, every divisor is from 1 to 16, every shift is short, every index is
//! masked, and a real number becomes whole only through a comparison.

use crate::core::random::Random;

const WHOLE_TYPES: [&str; 9] = [
    "_Bool",
    "char",
    "unsigned char",
    "short",
    "unsigned short",
    "int",
    "unsigned",
    "long",
    "unsigned long",
];
const CONSTANTS: [&str; 14] = [
    "0",
    "1",
    "2",
    "7",
    "(-1)",
    "127",
    "255",
    "'a'",
    "65535",
    "2147483647",
    "0x80000000",
    "3u",
    "4294967296",
    "(-9000000000000000000L)",
];

struct Generator {
    random: Random,
    /// The code may call the functions before this one.
    function: usize,
    labels: usize,
}

pub fn program(seed: u64) -> String {
    let mut it = Generator { random: Random::new(seed), function: 0, labels: 0 };
    let [a, b, c, global, item] = [(); 5].map(|()| it.pick(&WHOLE_TYPES));
    let [first, second] = [(); 2].map(|()| it.pick(&CONSTANTS));
    let mut text = format!(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         typedef struct {{ {a} a; {b} b[4]; {c} c; }} S;\n\
         {global} g = {first}; {item} table[2][4] = {{{{1, {second}}}, 3}}; S kept = {{.c = {second}}};\n"
    );
    for function in 0..4 {
        it.function = function;
        text += &it.function();
    }
    text + "int main(void) { for (int i = 0; i < 3; i++) kept = f3(i, g, kept); return g & 63; }\n"
}

impl Generator {
    fn pick(&mut self, items: &[&'static str]) -> &'static str {
        items[self.random.below(items.len())]
    }

    fn function(&mut self) -> String {
        let number = self.function;
        let [x, y, z] = [(); 3].map(|()| self.pick(&WHOLE_TYPES));
        let body: String = (0..8).map(|_| self.statement(2)).collect();
        format!(
            "S f{number}({x} x, {y} y, S s) {{\n\
             {z} z = 5, *p = &z; S *heap = calloc(1, sizeof(S)); float f = 1.5f; double d = -0.3;\n\
             {body}\
             printf(\"%ld %ld %ld %ld %.17g\\n\", (long)x, (long)y, (long)z, (long)heap->c, d + f);\n\
             free(heap); return s;\n}}\n"
        )
    }

    fn statement(&mut self, depth: usize) -> String {
        let place = self.place(1);
        let value = self.whole(3);
        match self.random.below(if depth == 0 { 8 } else { 13 }) {
            0 => format!("{place} = {value};\n"),
            1 => format!("{place} {}= {value};\n", self.pick(&["+", "-", "*", "&", "|", "^"])),
            2 => format!("{place} {}= ({value} & 15) + 1;\n", self.pick(&["/", "%", "<<", ">>"])),
            3 => format!("printf(\"%ld\\n\", (long){});\n", self.step(&place)),
            4 => format!("{} = {};\n", self.pick(&["f", "d"]), self.real(2)),
            5 => self.pick(&["*heap = s;\n", "s = kept;\n", "kept = *heap;\n"]).into(),
            6 if self.function > 0 => {
                format!("s = f{}({value}, {place}, *heap);\n", self.random.below(self.function))
            }
            6 | 7 => format!("printf(\"%lu %zu\\n\", (unsigned long){value}, sizeof({value}));\n"),
            _ => self.compound(&value, depth - 1),
        }
    }

    fn step(&mut self, place: &str) -> String {
        let sign = self.pick(&["++", "--"]);
        if self.random.chance(50) { format!("{sign}{place}") } else { format!("{place}{sign}") }
    }

    fn compound(&mut self, value: &str, depth: usize) -> String {
        let [one, other] = [(); 2].map(|()| self.statement(depth));
        self.labels += 1;
        let label = self.labels;
        let leave = self.pick(&["break", "continue"]);
        match self.random.below(4) {
            0 => format!("if ({value}) {{ {one} }} else {{ {other} }}\n"),
            1 => format!("for (int i = 0; i < 2; i++) {{ {one} if ({value}) {leave}; {other} }}\n"),
            2 => format!(
                "switch ({value} & 3) {{ case 1: {one} default: {other} case 2: break; }}\n"
            ),
            _ => format!("if ({value}) goto l{label}; {one} l{label}: {other}"),
        }
    }

    fn place(&mut self, depth: usize) -> String {
        if depth == 0 || self.random.chance(70) {
            return self
                .pick(&["x", "y", "z", "(*p)", "g", "s.a", "s.c", "heap->c", "kept.a"])
                .into();
        }
        let array = self.pick(&["s.b", "heap->b", "table[1]", "(*table)"]);
        format!("{array}[{} & 3]", self.whole(depth - 1))
    }

    fn whole(&mut self, depth: usize) -> String {
        if depth == 0 {
            return if self.random.chance(30) {
                self.pick(&CONSTANTS).into()
            } else {
                self.place(0)
            };
        }
        let [left, right] = [(); 2].map(|()| self.whole(depth - 1));
        let comparison = self.pick(&["<", "<=", ">", ">=", "==", "!="]);
        match self.random.below(11) {
            0 => self.place(depth),
            1 => format!("({}{left})", self.pick(&["-", "~", "!", "+"])),
            2 => format!("(({}){left})", self.pick(&WHOLE_TYPES)),
            3 => format!("({left} {} (({right} & 15) + 1))", self.pick(&["/", "%", "<<", ">>"])),
            4 => format!("({} ? {left} : {right})", self.whole(depth - 1)),
            5 => format!("({left} {comparison} {right})"),
            6 => format!("({} {comparison} {})", self.real(depth - 1), self.real(0)),
            7 => format!("({left} {} {right})", self.pick(&["&&", "||", ","])),
            _ => format!("({left} {} {right})", self.pick(&["+", "-", "*", "&", "|", "^"])),
        }
    }

    /// The numbers only shrink or add up, so none becomes infinite.
    fn real(&mut self, depth: usize) -> String {
        if depth == 0 {
            return self.pick(&["f", "d", "0.1", "2.5f", "1e10"]).into();
        }
        let left = self.real(depth - 1);
        match self.random.below(3) {
            0 => format!("({left} {})", self.pick(&["/ 3", "* 0.7f", "* -0.01"])),
            1 => format!("({left} + {})", self.whole(depth - 1)),
            _ => format!("((float){left} - {})", self.real(depth - 1)),
        }
    }
}

//! Reads what `{:?}` prints, one level at a time.
//!
//! | It is | It prints | Its parts are labelled |
//! |---|---|---|
//! | A struct, or such a variant | `Ship { x: 1, y: 2 }` | `.x`, `.y` |
//! | A tuple, with a name or without | `Some(1)`, `(1, 2)` | `.0`, `.1` |
//! | A list | `[1, 2]` | `[0]`, `[1]` |
//! | A map | `{(3, 4): 7}` | `[(3, 4)]` |
//! | A set | `{"a", "b"}` | `["a"]`, `["b"]` |

/// macroquad's vectors print as tuples, as in `Vec2(1.0, 2.0)`, but their fields have these names.
const VECTOR_FIELDS: [&str; 4] = ["x", "y", "z", "w"];
const VECTOR_OPENINGS: [&str; 4] = ["Vec2(", "Vec3(", "Vec4(", "Quat("];

/// A value that holds others.
pub struct Group<'a> {
    /// Its name, if it has one, and its bracket: `Ship {`, `Some(` or `[`.
    pub opening: &'a str,
    pub parts: Vec<Part<'a>>,
}

pub struct Part<'a> {
    pub label: String,
    pub value: &'a str,
}

impl<'a> Group<'a> {
    /// A plain value, such as a number or a text, is no group.
    pub fn read(text: &'a str) -> Option<Self> {
        let bracket = text.find(['(', '[', '{'])?;
        let name = text[..bracket].trim_end();
        if !name.chars().all(|letter| letter.is_alphanumeric() || letter == '_') {
            return None;
        }
        let (opening, rest) = text.split_at(bracket + 1);
        let (mut inside, _) =
            split_outside_brackets(rest, &[')', ']', '}']).filter(|(_, after)| after.is_empty())?;

        let mut parts = Vec::new();
        while !inside.is_empty() {
            let (item, rest) = split_outside_brackets(inside, &[',']).unwrap_or((inside, ""));
            parts.push(Part::read(item, parts.len(), opening));
            inside = rest;
        }
        Some(Self { opening, parts })
    }
}

impl<'a> Part<'a> {
    fn read(item: &'a str, index: usize, opening: &str) -> Self {
        if opening.ends_with('[') {
            return Self { label: format!("[{index}]"), value: item };
        }
        if opening.ends_with('(') {
            let is_vector = VECTOR_OPENINGS.iter().any(|vector| opening.ends_with(vector));
            let label = match VECTOR_FIELDS.get(index) {
                Some(field) if is_vector => format!(".{field}"),
                _ => format!(".{index}"),
            };
            return Self { label, value: item };
        }
        // A set's item is its own key.
        let (key, value) = split_outside_brackets(item, &[':']).unwrap_or((item, item));
        let is_struct = opening != "{";
        Self { label: if is_struct { format!(".{key}") } else { format!("[{key}]") }, value }
    }
}

/// What is before and after the first of these marks that is neither in brackets nor in quotes.
fn split_outside_brackets<'a>(text: &'a str, marks: &[char]) -> Option<(&'a str, &'a str)> {
    let mut depth = 0;
    let mut open_quote = None;
    let mut is_escaped = false;
    for (at, letter) in text.char_indices() {
        if let Some(quote) = open_quote {
            if letter == quote && !is_escaped {
                open_quote = None;
            }
            is_escaped = letter == '\\' && !is_escaped;
        } else if depth == 0 && marks.contains(&letter) {
            return Some((text[..at].trim(), text[at + 1..].trim()));
        } else {
            match letter {
                '"' | '\'' => open_quote = Some(letter),
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth -= 1,
                _ => {}
            }
        }
    }
    None
}

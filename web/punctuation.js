// A link in a sentence is often taken together with what follows it: a full stop, a quote, or a mail's closing ">".

/** Whatever is not a letter, a digit, or a mark that a name or a token in an address may end with. */
const STRAY_ENDING = /[^\p{L}\p{M}\p{N}#=_/~-]+$/u;

/** @param {string} text A parameter's value, or a heading's address. A bracket stays if the text also opens one. */
export function withoutPunctuation(text) {
  const bare = text.replace(STRAY_ENDING, "");
  const closesItsOwnBracket = text[bare.length] === ")" && bare.includes("(");
  return closesItsOwnBracket ? `${bare})` : bare;
}

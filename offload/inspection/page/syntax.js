// Each group's name is the class of what it matches.
const NUMBER = String.raw`(?<number>(?<![\w%$.])-?\d[\w.]*(?:(?<=e)[-+]\d+)?)`;
const STRING = String.raw`(?<string>"(?:[^"\\]|\\.)*")`;
const CXX_KEYWORDS = `auto bool break case char class const constexpr continue default do double
  else enum extern false float for if inline int long namespace nullptr operator return short signed
  sizeof static struct switch template true typedef typename union unsigned using void volatile
  while __[a-z_]+__`.split(/\s+/);

const grammar = (...parts) => new RegExp(parts.join("|"), "g");
const GRAMMARS = {
  source: grammar(
    String.raw`(?<comment>//.*|/\*.*?(?:\*/|$)|^\s*\*(?: .*|/|$))`,
    STRING,
    String.raw`(?<keyword>^\s*#\s*\w+|\b(?:${CXX_KEYWORDS.join("|")})\b)`,
    String.raw`(?<name>\b(?:threadIdx|blockIdx|blockDim|gridDim|__\w+)\b)`,
    NUMBER,
  ),
  ir: grammar(
    String.raw`(?<comment>;.*|, !.*)`,
    STRING,
    String.raw`(?<keyword>^define|(?<=^  |= )(?:tail )?[a-z]+)`,
    String.raw`(?<name>@[-\w.$]+|^[-\w.$]+:)`,
    NUMBER,
  ),
  asm: grammar(
    String.raw`(?<comment>(?<=^|\s)(?:;|#|//) .*)`,
    String.raw`(?<keyword>(?<=^\s+(?:@!?%p\d+ )?)[a-z][\w.:]*)`,
    String.raw`(?<name>^[\w.$]+:|(?:\.L|\$L__)BB\w+)`,
    NUMBER,
  ),
};

function coloured(text, language) {
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(GRAMMARS[language])) {
    const kind = Object.keys(match.groups).find((name) => match.groups[name] !== undefined);
    parts.push(text.slice(end, match.index), element("span", { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)];
}

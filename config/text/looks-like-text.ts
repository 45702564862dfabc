// Tells what people read from the other strings in the source. A comment overrules it for the next
// statement, property or element: `@wc-include`, or `@wc-ignore`.

const KEY_NAMES =
  /^(Enter|Escape|Tab|Space|Shift|Control|Alt|Meta|Backspace|Delete|Home|End|Arrow|Numpad|Dead)$/;
const CAPITALS_IN_CODE =
  /^(GET|POST|PUT|PATCH|DELETE|HEAD|UTC|NF[KCD]+|EUR|BRL|GBP|USD|CHF|PK|FONT|IEND)$/;
const CODE =
  /^[Mm][\d #.-]|^[./[(:<]\S|\d(px|rem|deg)\b|#(px|rem|deg)\b|[a-z]\(|[=;{]\S|^[a-z]+\/[a-z]/;

const SHOWN_ATTRIBUTES =
  /^(aria-(label|valuetext|roledescription|description)|title|alt|placeholder|label)$/;
export const CODE_ATTRIBUTES =
  /^(class|style|part|href|src|accept|rel|id|for|autocomplete|transform|d)$/;
export const CODE_CALLS = /^console\.|\.(closest|matches|querySelector|querySelectorAll)$/;

/** A string in a script. `#` stands for each value that is put into it. */
export function isProse(text: string): boolean {
  if (KEY_NAMES.test(text) || CAPITALS_IN_CODE.test(text) || CODE.test(text)) return false;
  const hasWordsApart =
    /([\p{L}’]\p{L}|^A)[,.:?!…)”]* +[(“+−×€]?[\p{L}\d#]|[\d#][,.:%×]? +[(“]?\p{L}/u.test(text);
  const isOneWord = /^[“(]?(\p{Lu}[\p{Ll}’-]+|[\p{Lu}-]{3,})[.:?!…”)]*$/u.test(text);
  return hasWordsApart || isOneWord;
}

export interface Place {
  scope: 'markup' | 'attribute' | 'script';
  element?: string;
  attribute?: string;
}

export function looksLikeText(text: string, { scope, element, attribute }: Place): boolean {
  if (!/\p{L}/u.test(text)) return false;
  if (scope === 'markup') return element !== 'code';
  if (attribute && SHOWN_ATTRIBUTES.test(attribute)) return true;
  const isOfDomElement = scope === 'attribute' && /^[a-z]/.test(element ?? '');
  return !isOfDomElement && isProse(text.trim());
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;'
};

/** Markup that is safe to put in a page. Only `markup` and `trusted` make it. */
export interface Html {
  readonly markup: string;
}

type Part = string | Html | Html[] | null | undefined | false;

function markupOf(part: Part): string {
  if (typeof part === 'string') return part.replace(/[&<>"']/g, (sign) => ENTITIES[sign]);
  if (Array.isArray(part)) return part.map(markupOf).join('');
  return part ? part.markup : '';
}

/** A template in which every string stays text, in an element or in a quoted attribute. */
export function markup(template: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: template.reduce((made, next, at) => made + markupOf(parts[at - 1]) + next) };
}

/** For the app's own code. Never pass it an organiser's text. */
export const trusted = (code: string): Html => ({ markup: code });

/** JSON for a script element, which has no entities and which only `<` can end. */
export const jsonInPage = (value: unknown): Html =>
  trusted(JSON.stringify(value).replaceAll('<', '\\u003c'));

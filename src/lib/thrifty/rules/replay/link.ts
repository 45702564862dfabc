/** Other apps add their own fields, after any of these marks. A name has them escaped. */
const fragmentOf = (link: string): string[] =>
  link.slice(link.indexOf('#') + 1).split(/&amp;|[&?#/|]/);

/** A redirect through a mail filter or a social network escapes the whole link, at times twice. */
const ESCAPED_FRAGMENT = /^[^#]*(?:%(?:25){0,2}23Th|#Th[\w-]*%(?:25){0,2}(?:26|3[Ff]))/;
const MAX_WRAPPINGS = 3;

/** `text` with the escapes that other apps add taken off again. */
export function unwrapped(text: string): string {
  // Markdown puts a backslash before an underscore, and chat apps put in places to break a line.
  let link = text.replace(/\\(?=[_-])|[\u00ad\u200b\u2060]|%E2%80%8B|%C2%AD/gi, '');
  for (let count = 0; count < MAX_WRAPPINGS && ESCAPED_FRAGMENT.test(link); count++)
    link = link.replace(/%(?:23|25|26|2F|3D|3F)/gi, (escape) => decodeURIComponent(escape));
  return link;
}

/** The replay in a `/watch/#…` link, or the text itself when it is no link. */
export function replayInLink(linkOrReplay: string): string {
  return fragmentOf(unwrapped(linkOrReplay))[0].trim();
}

/** As it was written: neither tidied nor filtered. Empty if it is missing or cut mid-letter. */
export function nameInLink(link: string): string {
  const field = fragmentOf(unwrapped(link)).find((part) => part.startsWith('name=')) ?? '';
  try {
    return decodeURIComponent(field.slice('name='.length).replaceAll('+', ' '));
  } catch {
    return '';
  }
}

/** What follows the `#` of a link. The name ends in no mark that a chat app would leave off. */
export function linkFragment(replay: string, name: string): string {
  const escaped = encodeURIComponent(name).replace(
    /[.!'()*~]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`
  );
  return name ? `${replay}&name=${escaped}` : replay;
}

const fragmentOf = (link: string): string[] => link.slice(link.indexOf('#') + 1).split('&');

/** The replay in a `/watch/#…` link, or the text itself when it is no link. */
export function replayInLink(linkOrReplay: string): string {
  return fragmentOf(linkOrReplay)[0].trim();
}

/** As it was written: neither tidied nor filtered. Empty if it is missing or cut mid-letter. */
export function nameInLink(link: string): string {
  const field = fragmentOf(link).find((part) => part.startsWith('name=')) ?? '';
  try {
    return decodeURIComponent(field.slice('name='.length));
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

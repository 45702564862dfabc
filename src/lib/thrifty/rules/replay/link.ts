/** The replay in a `/watch/#…` link, or the text itself when it is no link. */
export function replayInLink(linkOrReplay: string): string {
  const fragment = linkOrReplay.slice(linkOrReplay.indexOf('#') + 1);
  // What follows an ampersand is left for details about the run, such as a name.
  return fragment.split('&', 1)[0].trim();
}

import { trimmedEnd } from '$lib/core/truncate';

/** The query of one of our links, after another app has added to it or escaped its ampersands. */
export const linkParams = (search: string): URLSearchParams =>
  new URLSearchParams(trimmedEnd(search, /[.,;:!)\]>]/).replace(/\?|&amp(?:;|%3B)/gi, '&'));

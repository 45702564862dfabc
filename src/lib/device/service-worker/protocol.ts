/** Each file to store, by its path in the site, with the first half of its SHA-256 hash in hexadecimal. */
export type FileList = Record<string, string>;

/**
 * What a page can ask of the service worker. Pages of every earlier version send `SKIP_WAITING`
 * to take an update, so that name must stay.
 */
export type WorkerRequest = { type: 'SKIP_WAITING' } | { type: 'CHECK_FILES' };

/** The answers to `CHECK_FILES`. `storing` is followed by one of the other two. */
export type FilesState = 'storing' | 'ready' | 'incomplete';

/** The id of an element in a published site's 404.html. */
export const NOT_FOUND_MARK = 'thrifty-not-found';

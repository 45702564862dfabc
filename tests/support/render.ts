/** What a component that was rendered with svelte/server shows. A labelled picture is its label. */
export const textOf = ({ body }) =>
  body
    .replace(/<(?:svg|button)[^>]* aria-label="([^"]*)"[^>]*>/g, ' $1 ')
    .replace(/<[^>]*>|[\u2068\u2069]/g, '')
    .replace(/\s+/g, ' ');

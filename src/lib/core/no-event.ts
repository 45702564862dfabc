/** The event id of a run played outside any event. */
export const NO_EVENT = 'none';

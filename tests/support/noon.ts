// Tests that use the real clock are put half a day from the turn of the day, so that it cannot
// turn while they run.
const hour = new Date().getUTCHours();

export const ZONE_AT_NOON = `Etc/GMT${hour < 12 ? '' : '+'}${hour - 12}`;
export const FAR_HOUR = (hour + 12) % 24;

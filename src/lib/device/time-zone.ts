export const deviceTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

// The players who are not people. They load apart from the stage, so that they never hold up Play.
export { createBot } from '$lib/thrifty/players/bots';
export { recordedPlayer } from '$lib/thrifty/rules/replay/verify';

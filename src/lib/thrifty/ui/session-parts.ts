// What a session needs once its game is under way. It loads apart from the first screen.
import './other-windows';

export { forget, keep } from '$lib/thrifty/session/unfinished-store';
export { safeName } from './over/known-names';
export { noteEnding, noteStart } from './progress/note-game';

import type { Component } from 'svelte';
import Publish from '$lib/booth/publish/Publish.svelte';
import ColoursStep from './ColoursStep.svelte';
import GamesStep from './GamesStep.svelte';
import LogoStep from './LogoStep.svelte';
import PrizeStep from './PrizeStep.svelte';
import PurposeStep from './PurposeStep.svelte';
import SubjectStep from './SubjectStep.svelte';

interface Step {
  /** Its part of the address. */
  id: string;
  name: string;
  question: string;
  /** It saves each answer in the event as it is given. */
  Fields: Component;
}

/** The set-up, in order. The first step creates the event. */
export const setUpSteps = (): Step[] => [
  { id: 'purpose', name: 'Purpose', question: 'What is your game for?', Fields: PurposeStep },
  { id: 'subject', name: 'Subject', question: 'What is your game about?', Fields: SubjectStep },
  { id: 'logo', name: 'Logo', question: 'Whose game is it?', Fields: LogoStep },
  { id: 'colours', name: 'Colours', question: 'Which colours suit you?', Fields: ColoursStep },
  {
    id: 'games',
    name: /* @wc-context: kinds of game */ 'Games',
    question: 'What will people play?',
    Fields: GamesStep
  },
  { id: 'prize', name: 'Prize', question: 'What comes after a game?', Fields: PrizeStep },
  { id: 'publish', name: 'Publish', question: 'Ready to put it on the web?', Fields: Publish }
];

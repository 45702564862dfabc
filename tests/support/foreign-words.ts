const WORDS = [
  'weapons?|guns?|handguns?|pistols?|rifles?|shields?|blasts?|destroys?|shoots?',
  'cloud9|jetbrains|junie|valorant|riot|jett|omen|sage|raze',
  'esports?|squads?|gear|credits?|loadouts?|agents?|jerseys?|eco|p[1-5]'
];
const PATTERN = new RegExp(`\\b(${WORDS.join('|')})\\b`, 'g');

/** The weapons, other companies' names and esports words in `text`. Only the default subject may have them. */
export const foreignWordsIn = (text) => [...new Set(text.toLowerCase().match(PATTERN))];

import { withLuminance } from '$lib/core/contrast';
import type { SubjectId } from '$lib/core/subject-ids';
import type { Brand } from './schema';

/** Six-digit hex colours. */
export interface Colours {
  /** Buttons and the jersey. */
  primary: string;
  /** Panels and the floor. */
  deep: string;
  /** The dark behind everything. */
  stage: string;
  /** Lights and highlights. */
  glow: string;
}

/**
 * The colours that are drawn, from those that were chosen. Each keeps its hue, and is only as much
 * darker or lighter as the text on it or under it needs. Our own themes come out unchanged.
 */
export const readableColours = ({ primary, deep, stage, glow }: Colours): Colours => ({
  primary: withLuminance(primary, 0.1, 0.18),
  deep: withLuminance(deep, 0, 0.038),
  stage: withLuminance(stage, 0, 0.012),
  glow: withLuminance(glow, 0.42, 1)
});

export interface Theme {
  name: string;
  colours: Colours;
  /** It came with a practice link. An event may have the same name as one of the app's themes. */
  isFromLink?: boolean;
  /** The rest of an event's look, for a visitor who has had it from a hub or a published site. */
  brand?: Brand;
  pictures?: Record<string, string>;
  /** The esports squad if it is missing. */
  subject?: SubjectId;
}

// A theme's name is stored, and `themeText` translates it.
// @wc-ignore
export const THEMES = {
  cloud: {
    name: 'Cloud9 × JetBrains',
    colours: { primary: '#0a74da', deep: '#1a365d', stage: '#071226', glow: '#4fc3ff' }
  },
  neutral: {
    name: 'Neutral',
    colours: { primary: '#5b5bd6', deep: '#30324a', stage: '#101018', glow: '#b4b8ff' }
  },
  cooperative: {
    name: 'Cooperative bank',
    colours: { primary: '#0a66b8', deep: '#0b3470', stage: '#04142e', glow: '#ff9433' }
  }
} satisfies Record<string, Theme>;

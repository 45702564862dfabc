import { THEMES } from './themes';

export function themeText(name: string): string {
  if (name === THEMES.neutral.name) return 'Neutral';
  return name === THEMES.cooperative.name ? 'Cooperative bank' : name;
}

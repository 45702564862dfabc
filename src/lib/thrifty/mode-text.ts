import { partsOf } from './boards/ruleset';

export function rulesetName(ruleset: string): string {
  const { isAssisted, sponsor } = partsOf(ruleset);
  return ['Classic', isAssisted && 'Assist', sponsor && 'gifts'].filter(Boolean).join(' + ');
}

/** Gold, silver and bronze. */
export const MEDALS = ['#ffd23c', '#d5deee', '#f0a566'];

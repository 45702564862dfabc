export const RISK_BAG_SENTENCES = {};

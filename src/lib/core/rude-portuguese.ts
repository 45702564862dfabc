// @wc-ignore-file
// Chosen from the Portuguese list of cuss (© Titus Wormer, MIT), with additions.
// Ordinary words and real names are left out. Write the words without their accents.
export const PORTUGUESE = {
  anywhere: `arrombad, baitola, boceta, boiola, buceta, busseta, caralh, chochota, da puta, filho de puta,
    foda se, fodid, fudendo, fudid, pau no cu, pepeka, piroca, prostitut, punhet, puta que, putaria,
    se foder, se fuder, siririca, tomar no cu, toma no cu, vagabunda, viadinho, xavasca, xereca,
    xexeca, xochota, xoxota`,
  asWords: `bicha, biscate, bixa, boquete, bosta, bostinha, bunduda, cacete, cagao, cagar, cagona,
    corno, cu, cuzao, cuzinho, escrota, escroto, fdp, fiofo, foda, fodao, foder, fuder,
    grelinho, merda, merdas, otaria, otario, paneleiro, porra, pqp, puta, putas, putinha, puto,
    rabuda, retardada, retardado, sapatao, tesao, vadia, viadao, viado, viados, vsf, vtnc, xota`,
  beginnings: 'meu, minha, seu, sua, teu, tua',
  endings: ''
};

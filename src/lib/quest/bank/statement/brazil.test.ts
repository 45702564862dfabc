// The files are made up, in the layouts that these banks are known to export.
import { describe, expect, test } from 'vitest';
import { refusalOf } from '$tests/support/refusal';
import { readStatement } from './read';

const read = (text, currency = 'BRL') => readStatement(text, {}, [], undefined, currency as never);

const NUBANK = `Data,Valor,Identificador,Descrição
01/12/2025,1234.56,6f1c-01,Transferência recebida pelo Pix
02/12/2025,-50.00,6f1c-02,Compra no débito`;

const ITAU = `Agência:;0001
Conta:;12345-6

data;lançamento;ag./origem;valor (R$);saldos (R$)
lançamentos;;;;
30/11/2025;SALDO ANTERIOR;;;1.000,00
01/12/2025;PIX TRANSF ANA;;1.234,56;
01/12/2025;SALDO DO DIA;;;2.234,56
02/12/2025;PAG BOLETO;;-50,00;
02/12/2025;SALDO TOTAL DISPONÍVEL DIA;;;2.184,56
lançamentos futuros;;;;
10/12/2025;DEB AUTOM LUZ;;-80,00;`;

const BANCO_DO_BRASIL = `"Data","Lançamento","Detalhes","N° documento","Valor","Tipo Lançamento"
"30/11/2025","Saldo Anterior","","","1.000,00",""
"01/12/2025","Pix - Recebido","Ana","4411","1.234,56","Entrada"
"00/00/0000","Saldo do dia","","","2.234,56",""
"02/12/2025","Pagamento de Boleto","Luz","4412","-50,00","Saída"
"00/00/0000","Saldo do dia","","","2.184,56",""`;

const MARKED = `"Data","Dependencia Origem","Histórico","Data do Balancete","Número do documento","Valor",
"30/11/2025","","Saldo Anterior","","0","1.000,00 C",
"01/12/2025","","Pix - Recebido","","4411","1.234,56 C",
"02/12/2025","","Pagamento de Boleto","","4412","50,00 D",
"03/12/2025","","S A L D O","","0","2.184,56 C",`;

const INTER = `Extrato Conta Corrente
Conta ;1234567
Período ;01/12/2025 a 02/12/2025
Saldo ;2.184,56

Data Lançamento;Histórico;Descrição;Valor;Saldo
02/12/2025;Pix enviado;Luz;-R$ 50,00;R$ 2.184,56
01/12/2025;Pix recebido;Ana;R$ 1.234,56;R$ 2.234,56`;

const TWO_COLUMNS = `Data;Histórico;Crédito (R$);Débito (R$);Saldo (R$)
30/11/2025;SALDO ANTERIOR;;;1.000,00
01/12/2025;Pix;1.234,56;;2.234,56
02/12/2025;Boleto;;50,00;2.184,56`;

const SIGN_COLUMN = `Data Mov.;Histórico;Valor;Débito/Crédito
01/12/2025;Pix;1.234,56;C
02/12/2025;Boleto;50,00;D`;

describe.each([
  ['Nubank', NUBANK, null],
  ['Itaú', ITAU, 2184_56],
  ['Banco do Brasil', BANCO_DO_BRASIL, 2184_56],
  ['D and C after each amount', MARKED, 2184_56],
  ['Inter', INTER, 2184_56],
  ['a column each for credit and debit', TWO_COLUMNS, 2184_56],
  ['a column of D and C', SIGN_COLUMN, null]
])('%s', (_, file, closing) => {
  test.each([
    ['as exported', (text) => text],
    ['in capitals', (text) => text.toUpperCase()],
    ['saved as Windows-1252', (text) => text.replace(/[\u0080-\u00ff]/g, '\ufffd')]
  ])('%s', (_, save) => {
    expect(read(save(file))).toMatchObject({
      payments: [
        { date: '2025-12-01', cents: 1234_56 },
        { date: '2025-12-02', cents: -50_00 }
      ],
      closing
    });
  });
});

test('an overdrawn balance keeps its sign', () => {
  expect(read(MARKED.replace('2.184,56 C', '2.184,56 D')).closing).toBe(-2184_56);
  expect(read(`Saldo final: -R$ 5,00\n${SIGN_COLUMN}`).closing).toBe(-5_00);
});

test.each([
  [ITAU, 'EUR', 'The column “valor (R$)” is in “R$”'],
  [INTER, 'USD', 'Row 7 is in “R$”'],
  ['Data;Valor\n01/12/2025;5,00 €', 'BRL', 'Row 2 is in “€”'],
  ['Data;Valor\n01/12/2025;US$ 5,00', 'BRL', 'Row 2 is in “US$”'],
  ['Data;Valor;Moeda\n01/12/2025;5,00;EUR', 'BRL', 'Row 2 is in “EUR”'],
  ['Datum;Betrag (EUR)\n01.12.2025;5,00', 'CHF', 'is in “EUR”']
])('file %# names another currency than the ledger’s', (file, currency, why) => {
  expect(refusalOf(() => read(file, currency))).toContain(why);
});

test.each([
  ['Date,Paid in (GBP),Paid out (GBP)\n2025-12-01,£5.00,', 'GBP'],
  ['Date,Amount,Currency\n2025-12-01,$5.00,USD', 'USD'],
  ['Währung;CHF\nDatum;Betrag in CHF\n01.12.2025;CHF 5.00', 'CHF']
])('file %# is in the ledger’s currency', (file, currency) => {
  expect(read(file, currency).payments).toEqual([{ date: '2025-12-01', cents: 5_00 }]);
});

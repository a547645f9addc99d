/** A made-up cooperative's files on 31 August 2026, as an office and its adviser save them. */
export const SHEETS = {
  members: `Listado de socios;;;;;;;;
;;;;;;;;
NOMBRE;APELLIDOS;E-MAIL;D.N.I.;Nº S.S.;CUENTA;GRUPO;% IRPF;F. NACIMIENTO;C.P.
Uxía;Núñez Castro;uxia@example.org;12.345.678-Z;281234567840;ES79 2100 0813 6101 2345 6789;3;2;4/3/1988;15703
Brais;Outeiro Rei;brais@example.org;87654321x;;;3;2;;
Total socios: 2;;;;;;;;`,
  taxForms: `DNI;Situación;Hijos
12345678Z;3;2015`,
  contacts: `Razón social;CIF;Domicilio;CP;Población
Muíño Producións, S.L.;B-99999039;Rúa do Exemplo 1;15703;Santiago
Festas do Val;11111111H;Praza Maior 2;27001;Lugo
Furgonetas Lugo, S.L.;B99999088;Polígono 3;27003;Lugo
Sabela Rial;22222222J;Rúa Nova 4;36001;Pontevedra`,
  invoices: `Nº Factura;Fecha;NIF;Cliente;Base imponible;IVA;Total;Pendiente;Rectifica
2025/088;20/11/25;11111111H;FESTAS DO VAL;500,00;105,00;605,00;605,00;
2026/001;15/02/26;B99999039;MUIÑO PRODUCIONS SL;2.000,00;420,00;2.420,00;0,00;
2026/002;10/05/26;B99999039;MUIÑO PRODUCIONS SL;3.000,00;630,00;3.630,00;0,00;
R26-01;20/05/26;B99999039;MUIÑO PRODUCIONS SL;-200,00;-42,00;-242,00;0,00;2026/002
2026/003;18/07/26;11111111H;FESTAS DO VAL;1.000,00;100,00;1.100,00;400,00;
2026/004;22/08/26;B99999039;MUIÑO PRODUCIONS SL;1.500,00;315,00;1.815,00;1.815,00;
TOTAL;;;;7.800,00;1.528,00;9.328,00;2.820,00;`,
  purchases: `Fecha;Su factura;Proveedor;Base;IVA;Retención;Total;Fecha de pago
03/03/2026;A-17;Furgonetas Lugo, S.L.;3.000,00 €;630,00 €;;3.630,00 €;10/03/2026
01/07/2026;7/26;Sabela Rial;400,00 €;84,00 €;60,00 €;424,00 €;10/07/2026
25/08/2026;A-52;Furgonetas Lugo, S.L.;200,00 €;42,00 €;;242,00 €;`,
  pay: `Resumen de nóminas 2026
Mes;Trabajador;Total devengado;SS trabajador;IRPF;Líquido;Coste empresa;Fecha de pago
marzo 2026;NUÑEZ CASTRO, UXIA;1.000,00;65,00;20,00;915,00;1.330,00;
05/2026;OUTEIRO REI, BRAIS;800,00;52,00;16,00;732,00;1.064,00;
jul-26;NUÑEZ CASTRO, UXIA;2.000,00;130,00;40,00;1.830,00;2.660,00;
2026-08;OUTEIRO REI, BRAIS;600,00;39,00;12,00;549,00;798,00;03/09/2026`,
  memberBalances: `Socio;Capital social;Saldo a favor;Anticipos
Uxía Núñez Castro;600;150;
Brais Outeiro Rei;600;;100`,
  trialBalance: `BALANCE DE SUMAS Y SALDOS
Del 01/01/2026 al 31/08/2026

Cuenta;Nombre;Debe;Haber;Saldo deudor;Saldo acreedor
1;FINANCIACIÓN BÁSICA;;6.200,00;;6.200,00
1000000;Capital social;;1.200,00;;1.200,00
1120000;Fondo de reserva;;5.000,00;;5.000,00
4100001;Furgonetas Lugo;3.630,00;3.872,00;;242,00
4100002;Sabela Rial;424,00;424,00;;
430;CLIENTES;9.570,00;6.750,00;2.820,00;
4300001;Muíño;7.865,00;6.050,00;1.815,00;
4300002;Festas do Val;1.705,00;700,00;1.005,00;
4600000;Anticipos;100,00;;100,00;
4650000;Remuneraciones pendientes;3.477,00;4.026,00;;549,00
4720000;IVA soportado;756,00;630,00;126,00;
4751000;Retenciones;36,00;148,00;;112,00
4760000;Seguridad Social;1.501,00;1.738,00;;237,00
4770000;IVA repercutido;1.050,00;1.465,00;;415,00
5510000;Cuenta con socios;;150,00;;150,00
5720001;Banco;12.500,00;9.793,00;2.707,00;
6210000;Alquileres;3.200,00;;3.200,00;
6230000;Profesionales;400,00;;400,00;
6400000;Sueldos;4.400,00;;4.400,00;
6420000;Seguridad Social;1.452,00;;1.452,00;
7050000;Actuaciones;200,00;7.500,00;;7.300,00
TOTALES;;;;15.205,00;15.205,00`,
};

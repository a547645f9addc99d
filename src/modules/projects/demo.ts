import { contacts } from '@modules/contacts';
import { create } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { projects } from './resource';

const DIR3 = { dir3Accounting: 'L01999990', dir3Managing: 'L01999990', dir3Processing: 'L01999990' };

const CONTACTS = [
  ['Concello de Vilaexemplo', 'public_body', 'P9999903I', '15800', 'Vilaexemplo'],
  ['Concello de Ribafinxida', 'public_body', 'P9999902A', '27700', 'Ribafinxida'],
  ['Muíño Producións, S.L.', 'promoter', 'B99999088', '36201', 'Vigo'],
  ['Asociación Cultural O Lousado', 'promoter', 'G99999054', '32001', 'Ourense'],
  ['Festivais do Solpor, S.L.', 'promoter', 'B99999062', '33001', 'Oviedo'],
  ['Auditorio da Ribeira Nova', 'venue', null, '15960', 'Ribeira'],
  ['Teatro Principal de Vilaexemplo', 'venue', null, '15800', 'Vilaexemplo'],
  ['Sala A Carboeira', 'venue', null, '27002', 'Lugo'],
  ['O Diario da Ría', 'press', null, '36001', 'Pontevedra'],
  ['Son e Luz Atlántica, S.L.', 'supplier', 'B99999070', '15008', 'A Coruña'],
] as const;

const PROJECTS = [
  ['Lúa de Xeada', 'Trío de música tradicional galega con repertorio propio.', ['user', 'anton', 'iria']],
  ['Teatro do Farol', 'Compañía de teatro e monicreques para público familiar.', ['user2', 'noa', 'xoan']],
  ['Obradoiros de verán', 'Cursos de música e fotografía para concellos.', ['anton', 'lucia']],
] as const;

export const order = 20;

export async function seed(demo: Demo): Promise<void> {
  const ctx = await demo.as('admin', demo.day(-390));
  for (const [index, [name, kind, taxId, postalCode, city]] of CONTACTS.entries()) {
    await create(ctx, contacts, {
      ...{ name, kind, taxId, postalCode, city },
      ...(kind === 'public_body' && DIR3),
      address: `Praza do Exemplo ${index + 1}`,
      email: `contacto${index + 1}@example.org`,
      phone: `982 000 0${10 + index}`,
      paymentTermsDays: taxId ? 30 : null,
    });
  }
  await create(await demo.as('user'), contacts, {
    name: 'Comisión de Festas de Cima de Vila',
    kind: 'promoter',
    postalCode: '15880',
    city: 'Vedra',
  });
  await create(await demo.as('user2'), contacts, {
    name: 'ANPA Os Lagartos',
    kind: 'promoter',
    postalCode: '36210',
    city: 'Vigo',
  });

  for (const [name, description, usernames] of PROJECTS) {
    const members = [];
    for (const username of usernames) members.push({ userId: await demo.userId(username) });
    await create(ctx, projects, { name, description, members });
  }
}

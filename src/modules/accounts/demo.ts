import { users } from '@modules/users';
import { hashNewPassword, storePassword } from '@modules/users/server';
import { organisation } from '@platform/domain/organisation';
import { create } from '@platform/server/crud/operations';
import { drawPicture, type Demo } from '@platform/server/demo/demo';
import { identifiers } from '@platform/server/demo/identifiers';
import { storeFile } from '@platform/server/files/files';
import { saveSettings } from '@platform/server/settings/settings';
import { createAccount } from './server/sign-up';

// Every name, tax ID, account number and address in the demo is made up.
const OFFICE = [
  { username: 'admin', name: 'Sabela', surname: 'Outeiro Pardo', role: 'admin', profession: 'Xerente' },
  { username: 'editor', name: 'Brais', surname: 'Lamas Rey', role: 'editor', profession: 'Produción' },
  { username: 'partner', name: 'Asesoría Miño', role: 'partner', profileType: 'company', cif: 'B99999047' },
];

const MEMBERS = [
  ['user', 'Uxía', 'Núñez Castro', 'Cantante e violinista', '3', '15703', 'Santiago de Compostela'],
  ['user2', 'Martín', 'Álvarez Souto', 'Actor', '3', '36202', 'Vigo'],
  ['anton', 'Antón', 'Blanco Ferreiro', 'Gaiteiro', '3', '27001', 'Lugo'],
  ['iria', 'Iria', 'Ortiz Vilar', 'Técnica de son', '5', '15003', 'A Coruña'],
  ['noa', 'Noa', 'Peña Rial', 'Actriz e titiriteira', '3', '36002', 'Pontevedra'],
  ['xoan', 'Xoán', 'Seoane Mato', 'Técnico de iluminación', '5', '32003', 'Ourense'],
  ['lucia', 'Lucía', 'Barreiro Gil', 'Fotógrafa', '5', '15401', 'Ferrol'],
] as const;

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 60 60">
  <circle cx="30" cy="30" r="30" fill="#1f3a4d"/><path d="M10 38q10-8 20 0t20 0v6q-10 8-20 0t-20 0z" fill="#7cc4d6"/>
  <circle cx="30" cy="22" r="8" fill="#f2c14e"/></svg>`;

export const order = 10;

export async function seed(demo: Demo): Promise<void> {
  const passwordHash = await hashNewPassword('tramoia-demo');
  const contact = (username: string): object => ({ username, email: `${username}@example.org` });
  const founder = { ...contact('superadmin'), name: 'Carme', surname: 'Ledo Varela' };
  const ids = [(await createAccount(demo.ctx, founder, { role: 'super_admin', status: 'active' })).id];
  const ctx = await demo.as('superadmin', demo.day(-400));

  for (const person of OFFICE)
    ids.push((await create(ctx, users, { ...contact(person.username), ...person })).id);
  for (const [
    index,
    [username, name, surname, profession, contributionGroup, postalCode, city],
  ] of MEMBERS.entries()) {
    const member = await create(ctx, users, {
      ...contact(username),
      ...identifiers(14 + index),
      ...{ name, surname, profession, contributionGroup, postalCode, city },
      address: `Rúa do Exemplo ${index + 3}`,
      phone: `600 000 00${index}`,
      irpfRate: 2,
      profileType: username === 'lucia' ? 'freelancer' : 'individual',
      inDirectory: true,
      interests: index % 2 ? 'Teatro de rúa, circo' : 'Música tradicional, festivais',
      summary: `${profession}. Traballa coa cooperativa en xiras por Galicia e o norte de Portugal.`,
    });
    ids.push(member.id);
  }
  const applicant = { ...contact('pablo'), name: 'Pablo', surname: 'Rivas Couto', profession: 'Baterista' };
  ids.push((await createAccount(demo.ctx, applicant, { role: 'user', status: 'pending' })).id);
  for (const id of ids) await storePassword(ctx, id, passwordHash);

  await saveSettings(ctx, organisation, {
    name: 'Beiramar Escena, S. Coop. Galega',
    taxId: 'F99999021',
    address: 'Rúa do Exemplo 1, baixo',
    postalCode: '15701',
    city: 'Santiago de Compostela',
    province: 'A Coruña',
    email: 'oficina@example.org',
    phone: '981 000 000',
    contributionAccount: '15900000182',
    logoId: await storeFile(ctx, {
      name: 'logo.png',
      mediaType: 'image/png',
      content: await drawPicture(LOGO),
    }),
  });
}

import type { Switches } from '@platform/domain/switches';

/**
 * What an admin can switch off, named by `modules-in-use.fields.{name}`. Whatever leads to a page under one of
 * these paths goes with it. Bookings, projects, contacts, contracts, invoices, pay and users have no switch.
 */
export const SWITCHES: Switches = {
  quotes: ['/projects/quotes', '/admin/quoting'],
  tours: ['/projects/tours'],
  routesheets: ['/modules/production/routesheets'],
  trips: ['/modules/production/trips'],
  socialSecurity: ['/modules/bills/social-security', '/admin/social-security'],
  purchases: ['/modules/bills/purchases'],
  transfers: ['/modules/bills/transfers'],
  memberAccounts: ['/modules/bills/members', '/profile/statement', '/admin/membership'],
  bankStatements: ['/modules/bills/statements'],
  books: ['/modules/bills/books'],
  taxes: ['/modules/bills/taxes', '/admin/taxes'],
  // A risk analysis asks for training and equipment, so the three are of no use apart.
  prevention: ['/modules/security/risk-analysis', '/modules/security/training', '/modules/security/ppe'],
  academy: ['/modules/security/academy'],
  healthMonitoring: ['/modules/security/health-monitoring'],
  clipping: ['/modules/promotion/clipping'],
  material: ['/modules/promotion/material'],
  challenges: ['/modules/network/challenges'],
  directory: ['/modules/network/directory'],
  employment: ['/modules/network/employment'],
  news: ['/modules/network/news'],
  regulations: ['/modules/network/regulations'],
};

import type { Rule } from '../rule.ts'

export const DROP: Rule = {
  id: 'databases.drop',
  level: 'CRITICAL',
  stake: 'data',
  actions: ['delete', 'reset'],
  reason: 'It drops a database, table, column or collection with its data.',
  saferWay: 'Dump it first, or rename it and drop it later.',
  commands: ['dropdb|pg_dropcluster|pg_resetwal', 'mysqladmin|mariadb-admin drop', 'influx ... delete'],
}

export const EMPTY: Rule = {
  id: 'databases.empty',
  level: 'CRITICAL',
  stake: 'data',
  actions: ['delete', 'reset', 'overwrite'],
  reason: 'It deletes or overwrites every row or key.',
  saferWay: 'Name the rows with a condition, count them first, and keep a dump.',
  commands: ['etcdctl del --prefix|--from-key', 'consul kv delete -recurse'],
}

export const DROP_OBJECT: Rule = {
  id: 'databases.drop-object',
  level: 'HIGH',
  stake: 'data',
  actions: ['delete'],
  reason: 'It drops an account or a definition that the database keeps no copy of.',
  saferWay: 'Dump the schema first.',
  commands: ['dropuser'],
}

export const BULK_DELETE: Rule = {
  id: 'databases.bulk-delete',
  level: 'HIGH',
  stake: 'data',
  actions: ['delete'],
  reason: 'It deletes every row or key that a condition matches, however many those are.',
  saferWay: 'Count the matches and export them first.',
}

const DJANGO = 'manage|django-admin'
const RAILS = 'rails|rake'

export const DATABASE_RULES: readonly Rule[] = [
  DROP,
  EMPTY,
  DROP_OBJECT,
  BULK_DELETE,
  {
    id: 'databases.reset',
    level: 'CRITICAL',
    stake: 'data',
    actions: ['reset', 'delete', 'overwrite'],
    reason: 'It rebuilds the database from nothing, and the data in it is lost.',
    saferWay: 'Write a forward migration, or dump the database first.',
    commands: [
      'prisma migrate reset',
      'prisma db push --force-reset|--accept-data-loss',
      'drizzle-kit push|push:* --force',
      `${RAILS} ... db:drop*|db:reset|db:purge*|db:truncate_all|db:schema:load|db:structure:load|db:migrate:reset|db:seed:replant`,
      `${DJANGO} flush|reset_db|reset_schema`,
      `${DJANGO} migrate * zero !--fake|--plan`,
      'artisan migrate:fresh|migrate:refresh|migrate:reset|db:wipe',
      'console doctrine:database:drop|doctrine:schema:drop',
      'console doctrine:fixtures:load !--append',
      'mix ecto.drop|ecto.reset',
      'alembic downgrade base !--sql',
      'flyway ... clean',
      'mvn|mvnw|gradle|gradlew ... flyway:clean|flywayclean|liquibase:dropall',
      'liquibase ... dropall|drop-all',
      'typeorm|mikro-orm ... schema:drop|schema:fresh|migration:fresh',
      'sequelize|sequelize-cli db:drop|db:migrate:undo:all|db:seed:undo:all',
      'knex migrate:rollback --all',
      'dotnet ef database drop',
      'dotnet ef database update 0',
      'diesel|sqlx|supabase|wp database|db reset|drop',
      'goose|dbmate|migrate ... reset|drop',
      'atlas schema clean',
      'heroku pg:reset',
      'wp site empty',
      'drush sql-drop|sql:drop',
      'pg_restore --clean|-c -d|--dbname',
      'mongorestore|mongoimport --drop',
    ],
  },
  {
    id: 'databases.migrate-down',
    level: 'HIGH',
    stake: 'data',
    actions: ['discard', 'reset'],
    reason: 'It undoes a migration, which drops the tables and columns that it added.',
    saferWay: 'Dump the database first, or write a forward migration.',
    commands: [
      `${RAILS} ... db:rollback|db:migrate:down|db:migrate:redo`,
      'alembic downgrade !--sql',
      'flask db downgrade !--sql',
      'artisan|knex migrate:rollback|migrate:down',
      'sequelize|sequelize-cli db:migrate:undo',
      'typeorm ... migration:revert',
      'mix ecto.rollback',
      'flyway ... undo',
      'liquibase ... rollback|rollback-count|rollbackcount|rollback-to-date',
      'goose|dbmate|migrate ... down|down-to|rollback',
      'diesel|sqlx migration|migrate revert|redo',
      'supabase migration down',
    ],
  },
]

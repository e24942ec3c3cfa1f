"""Runs migrations inside the transaction that the caller has begun."""

from alembic import context
from sqlalchemy import URL, Connection, create_engine

from doublets_db.store.upgrade import whole_schema


def migrate(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=whole_schema(),
        transactional_ddl=True,
        render_as_batch=True,
    )
    with context.begin_transaction():
        context.run_migrations()


if (given := context.config.attributes.get("connection")) is not None:
    migrate(given)
else:
    # For developers' commands: alembic -x db=scratch.db revision --autogenerate
    path = context.get_x_argument(as_dictionary=True)["db"]
    with create_engine(URL.create("sqlite", database=path)).begin() as connection:
        migrate(connection)

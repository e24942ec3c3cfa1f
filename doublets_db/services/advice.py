from doublets_db.services.missing_words import require_word

__all__ = ["require_word"]

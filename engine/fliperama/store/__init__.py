"""The player's profile: versioned documents in one SQLite file."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.files import check_writable, replace_file
    from fliperama.store.cache import ArrayCache
    from fliperama.store.document import Document
    from fliperama.store.profile import Profile
    from fliperama.system import data_folder
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = ["ArrayCache", "Document", "Profile", "check_writable", "data_folder", "replace_file"]

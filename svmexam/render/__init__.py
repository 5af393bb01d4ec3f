"""One writer a format. Writers know documents, never topics."""

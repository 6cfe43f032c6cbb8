"""The dispute record and the audit summary, as pages to open or print."""

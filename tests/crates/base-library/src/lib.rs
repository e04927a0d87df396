//! Base behind a real `dlopen`. The export lives here, because base itself must have none.

waydown_plugin::export_plugin!(waydown_base::plugin());

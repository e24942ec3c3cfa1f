"""The local web page: routes that parse a form, call a service and fill a template."""

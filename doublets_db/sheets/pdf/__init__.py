"""The PDF writer, on ReportLab. All lengths are in points."""

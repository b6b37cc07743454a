from gm_companion.exchange.files import as_file_name


def test_a_file_name_has_nothing_that_windows_refuses():
    assert as_file_name('<Big> Daddy: "who?"\n\x07 v A/B.') == "Big Daddy who v A B"

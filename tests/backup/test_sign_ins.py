from hopbox.web.server import sign_ins


def is_in(phone, **headers):
    return phone.ask("GET", "/api/games", headers=headers or None).status_code == 200


def test_a_phone_stays_in_over_a_power_cut_until_all_are_signed_out(phone):
    phone.sign_in()
    assert phone.key not in (phone.box.folder / sign_ins.FILE).read_text()
    phone.box.pull_the_plug()
    phone.connect()
    assert is_in(phone)
    pin = phone.pages.lock.pin
    phone.ask("POST", "/api/sign-out-all")
    assert not is_in(phone)
    assert not is_in(phone, **{"Hopbox-Pin": pin})
    phone.box.pull_the_plug()
    phone.connect()
    assert not is_in(phone)


def test_wrong_pins_from_its_address_do_not_lock_it_out(phone):
    phone.sign_in()
    wrong = [phone.ask("GET", "/api/games", headers={"Hopbox-Pin": "1"}) for _ in range(6)]
    assert wrong[-1].status_code == 429
    assert is_in(phone)


def test_an_old_token_is_no_wrong_pin(phone):
    assert not any(is_in(phone, **{"Hopbox-Pin": "0" * 32}) for _ in range(9))
    assert is_in(phone)


def test_the_cookie_lets_a_stream_watch_and_changes_nothing(phone):
    cookie = {"Cookie": phone.ask("POST", "/api/sign-in").headers["set-cookie"].split(";")[0]}
    assert is_in(phone, **cookie)
    assert phone.ask("POST", "/api/sign-out-all", headers=cookie).status_code == 401


def test_signing_in_again_pushes_no_other_phone_out(phone):
    phone.sign_in()
    first = phone.key
    phone.sign_in()
    assert phone.key == first


def test_a_broken_file_or_a_folder_that_refuses_still_lets_a_phone_sign_in(tmp_path):
    (tmp_path / sign_ins.FILE).write_bytes(b"\xff{")
    for folder in (tmp_path, tmp_path / sign_ins.FILE):
        phones = sign_ins.SignIns(folder)
        assert phones.add() in phones


def test_a_projector_in_use_outlasts_any_number_of_visitors():
    devices = sign_ins.SignIns()
    projector, visitor = devices.add(), devices.add()
    for _ in range(3 * sign_ins.MOST):
        devices.add()
        devices.renew(projector)
    assert projector in devices and visitor not in devices

import asyncio

from hopbox.web.server.listener import Server


def test_a_request_that_is_still_open_at_the_stop_leaves_no_traceback(caplog):
    async def story():
        asked = asyncio.get_running_loop().create_future()

        async def slow(scope, receive, send):
            asked.set_result(asyncio.current_task())
            await asyncio.Event().wait()

        server = Server(slow, "127.0.0.1", 0)
        await server.start()
        _, client = await asyncio.open_connection("127.0.0.1", server.port)
        client.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        answering = await asked
        await server.stop()
        await asyncio.wait([answering])
        client.close()

    asyncio.run(story())
    assert caplog.text == ""

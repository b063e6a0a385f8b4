from printed import LETTER, block, image_bytes, scanned


def test_a_worker_reads_a_scan_and_its_folder_does_not_date_it(graph):
    content = image_bytes(scanned(block(*LETTER[2:])), "PNG")
    (record,) = graph.jobs.upload("yard.png", content, folder="2023-01-05 bundle/mail")
    assert record.id == "2023-01-05 bundle - mail - yard.png"
    graph.jobs.wait()
    (record,) = graph.documents()
    assert (record.state, record.date) == ("done", None)
    assert graph.timeline("Brindlemoor Ferries").events
    again = graph.jobs.upload("yard.png", content, folder="2023-01-05 bundle/mail", if_taken="skip")
    assert again == [record]

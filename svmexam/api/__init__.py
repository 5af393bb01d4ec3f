"""What the commands and the public functions share: picks the topic, assembles papers, writes formats."""

package bike.protocol

/** The protocol between host and board is stated in this package, and nowhere
  * else. The shell is elaborated from it, and `make generate` writes it out for the driver and the
  * docs.
  */
object Protocol {
  val Magic = 0x454b4942
  val Version = 1
  val PciVendor = 0x10ee
  val PciSubsystemDevice = 0xb1ce
  val BarBytes = 0x4000
  val WordBits = 64
  val WordBytes = WordBits / 8
  val LineBytes = 64
  val LineWords = LineBytes / WordBytes
  val BlockWords = 4
  val Banks = 2
  val BankStride = 0x200000
  val ResultsOffset = 0x100000
  val ExpiryMillis = 10000
  val SerialBaud = 3000000
  val SerialWindow = 32

  val constants: Seq[Constant] = Seq(
    Constant("magic", Magic, "What the magic register holds: the bytes `BIKE`."),
    Constant("version", Version, "The version of this protocol."),
    Constant("pci_vendor", PciVendor, "The PCI vendor id."),
    Constant("pci_subsystem_vendor", PciVendor, "The PCI subsystem vendor id."),
    Constant("pci_subsystem_device", PciSubsystemDevice, "The PCI subsystem id. Unregistered."),
    Constant("bar_bytes", BarBytes, "The size of the register space."),
    Constant("word_bytes", WordBytes, "Jobs and results are made of words of this size."),
    Constant("line_bytes", LineBytes, "Slots and banks are made of lines of this size."),
    Constant("banks", Banks, "The number of banks."),
    Constant("bank_stride", BankStride, "The jobs of bank b start at b times this address."),
    Constant("results_offset", ResultsOffset, "From a bank's first job to its first result."),
    Constant("expiry_millis", ExpiryMillis, "A bank that is left this long wipes itself."),
    Constant("serial_baud", SerialBaud, "Bits per second on the serial link."),
    Constant("serial_window", SerialWindow, "The most requests that may await their replies.")
  )
}

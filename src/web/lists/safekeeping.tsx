export { BackupOffer as Safekeeping } from "../storage/backup-offer.js";
